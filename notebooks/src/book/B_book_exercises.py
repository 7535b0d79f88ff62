# figure: Boundaries()

# %% [markdown] tags=["en"]
r"""
# How are the book's exercises 10.1-10.10 solved?

Each exercise is restated here in our own words, answered in a sentence or two, and then worked in full. The solutions are ours, not the author's. **Try each one before you read on.**<span data-site=""> Click **▶ Run lesson** in the toolbar first (elsewhere, run all cells).</span>

If time is short, read the six that are open. The four marked **Optional** are longer, and come folded.

| Exercise | Subject | Read first |
|---|---|---|
| [10.1](#10.1-kNN-against-a-decision-tree) | kNN against a decision tree | [kNN](01_knn.ipynb) |
| [10.2](#10.2-Bounds-on-the-nearest-neighbour-error) | the proof of (10.40) | [kNN](01_knn.ipynb) |
| [10.3](#10.3-The-centring-matrix) | the centring matrix | [PCA](04_pca.ipynb) |
| [10.4](#10.4-Why-the-SVD) | why the SVD | [PCA](04_pca.ipynb) |
| [10.5](#10.5-Orthogonal-or-not) | orthogonal projections, and others | [PCA](04_pca.ipynb) |
| [10.6](#10.6-Eigenfaces) | eigenfaces | [PCA](04_pca.ipynb) |
| [10.7](#10.7-Kernels-and-manifolds) | kernels and manifolds | [kernel PCA](05_kpca.ipynb), [Isomap](06_isomap.ipynb), [LLE](07_lle.ipynb) |
| [10.8](#10.8-A-remedy-for-short-circuits-and-broken-graphs) (hard) | mending the neighbour graph | [Isomap](06_isomap.ipynb) |
| [10.9](#10.9-New-samples-in-LLE) (hard) | new samples in LLE | [LLE](07_lle.ipynb) |
| [10.10](#10.10-A-learned-distance-that-is-a-true-metric) | the four axioms of a distance | [metric learning](08_metric_learning.ipynb) |
"""

# %% [markdown] tags=["zh"]
r"""
# 书中习题 10.1-10.10 怎么做？

每道题先用我们自己的话复述一遍，再用一两句话给出答案，最后是完整的过程。这些解答是我们写的，不是原书作者的。**建议先自己做，再往下看。** <span data-site="">请先点工具栏上的 **▶ 运行本课**（在其他环境中，运行所有单元格即可）。</span>

时间不多的话，就看展开的六道题。另外四道篇幅较长，标有**选读**，默认折叠。

| 习题 | 内容 | 先修 |
|---|---|---|
| [10.1](#10.1-k-近邻与决策树) | k 近邻与决策树 | [k 近邻](01_knn.ipynb) |
| [10.2](#10.2-最近邻错误率的上下界) | 证明式 (10.40) | [k 近邻](01_knn.ipynb) |
| [10.3](#10.3-中心化矩阵) | 中心化矩阵 | [PCA](04_pca.ipynb) |
| [10.4](#10.4-为什么用奇异值分解) | 为什么用奇异值分解 | [PCA](04_pca.ipynb) |
| [10.5](#10.5-正交还是不正交) | 正交与非正交的投影矩阵 | [PCA](04_pca.ipynb) |
| [10.6](#10.6-特征脸) | 特征脸 | [PCA](04_pca.ipynb) |
| [10.7](#10.7-核方法与流形学习) | 核方法与流形学习 | [核 PCA](05_kpca.ipynb)、[Isomap](06_isomap.ipynb)、[LLE](07_lle.ipynb) |
| [10.8](#10.8-缓解短路与断路)（较难） | 修补近邻连接图 | [Isomap](06_isomap.ipynb) |
| [10.9](#10.9-LLE-如何处理新样本)（较难） | LLE 如何处理新样本 | [LLE](07_lle.ipynb) |
| [10.10](#10.10-让学到的距离成为真正的度量) | 距离的四条性质 | [度量学习](08_metric_learning.ipynb) |
"""

# %% tags=["setup"]
import numpy as np
from scipy.spatial.distance import cdist, pdist

from zhou_ch10 import start_lesson
from zhou_ch10.data import bundled, shapes
from zhou_ch10.explorers import book as explore
from zhou_ch10.language import tr
from zhou_ch10.study import check, check_at_most, check_up_to_sign, walkthrough

start_lesson(tr("en", "zh"))

# %% [markdown] tags=["en"]
r"""
## 10.1 kNN against a decision tree

> Program a kNN classifier. On the watermelon data 3.0α, how does its boundary resemble a decision tree's, and how does it differ?

**Both boundaries are made of straight pieces. The tree's are parallel to the axes; kNN's run at any angle, and move when the units change.**

The data are 17 melons, each with a density, a sugar content, and a label: 1 for good, 0 for bad. The classifier finds the $k$ nearest, and counts their votes.
"""

# %% [markdown] tags=["zh"]
r"""
## 10.1 k 近邻与决策树

> 写一个 k 近邻分类器。在西瓜数据集 3.0α 上，它和决策树的分类边界有哪些相同之处，又有哪些不同？

**两者的边界都由直线段拼成。决策树的线段与坐标轴平行；k 近邻的线段可以朝任何方向，而且换了单位就会变。**

数据是 17 个西瓜，每个有密度、含糖率两个属性，标记为 1（好瓜）或 0（坏瓜）。分类器要做的，只是找出最近的 $k$ 个样本，再数一数票。
"""

# %%
from zhou_ch10 import KNNClassifier


def knn(X, y, queries, k):  # one row per sample || 每行一个样本
    predictions = []
    # from one query to every sample || 一个测试点到各样本的距离
    for distances in cdist(queries, X):
        nearest = distances.argsort()[:k]
        votes = np.bincount(y[nearest])  # how many of each class || 各类的票数
        predictions.append(votes.argmax())
    return np.array(predictions)


X, y = bundled.watermelon()
queries = np.random.default_rng(0).uniform([0.2, 0], [0.8, 0.5], (500, 2))
library = KNNClassifier(3).fit(X, y).predict(queries)  # zhou_ch10/methods/knn.py
check(tr("The same as KNNClassifier", "与 KNNClassifier 一致"), knn(X, y, queries, 3), library)

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Melons are classified by density and sugar content. We now write the sugar in per cent, so that 0.46 becomes 46. Does kNN's boundary move? Does a decision tree's?

- [x] Only kNN's moves
- [ ] Only the tree's moves
- [ ] Both of them move
- [ ] Neither moves
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 按密度和含糖率给西瓜分类。如果把含糖率改用百分数表示，0.46 写成 46。k 近邻的分类边界会变吗？决策树的呢？

- [x] 只有 k 近邻的会变
- [ ] 只有决策树的会变
- [ ] 两者都会变
- [ ] 两者都不变
"""

# %%
explore.Boundaries()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- The tree, grown by information gain as in chapter 4, tests one attribute at a time. So its regions are built from rectangles.
- kNN changes its mind only where two melons are equally far away. So each piece of its boundary lies on the perpendicular bisector of two melons.
- In per cent, sugar swamps density and kNN's regions become level bands. The tree stays put: it uses only the *order* of each attribute's values.
- A larger $k$ blurs detail, as pruning does for a tree. At $k=17$ the nine bad melons outvote the eight good ones everywhere.

Which is more accurate? Hide one melon at a time, and predict it from the other 16.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 决策树按第 4 章的信息增益生成，每次只检验一个属性，所以划出的区域都由矩形拼成。
- 只有在到某两个瓜距离相等的地方，k 近邻的判断才可能改变，所以它的每段边界都落在某两个瓜的垂直平分线上。
- 改用百分数后，含糖率完全盖过了密度，k 近邻的区域变成了水平的条带。决策树却不动，因为它只看每个属性取值的**先后顺序**。
- 增大 $k$ 会抹去细节，作用类似于给决策树剪枝。$k=17$ 时，九个坏瓜处处压过八个好瓜。

谁更准？用留一法：每次藏起一个瓜，用其余 16 个来预测它。
"""

# %%
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.tree import DecisionTreeClassifier

for k in (1, 3, 5, 7):
    right = [knn(X[rest], y[rest], X[one], k) == y[one] for rest, one in LeaveOneOut().split(X)]
    print(f"k = {k}: {np.sum(right)} / 17")
# Equally good splits are chosen at random, so try several seeds. || 划分一样好时会随机选一个，所以多试几个随机种子。
trees = [DecisionTreeClassifier(criterion="entropy", random_state=seed) for seed in range(6)]
scores = [int(cross_val_score(tree, X, y, cv=LeaveOneOut()).sum()) for tree in trees]
print(tr("tree:", "决策树："), f"{min(scores)}–{max(scores)} / 17")

# %% [markdown] tags=["en"]
r"""
1NN comes out ahead, but by two or three melons. Seventeen samples are too few to rank the methods.

## 10.2 Bounds on the nearest-neighbour error

> Let $err$ be the expected error rate of 1NN, $err^*$ that of the Bayes optimal classifier, and $\lvert\mathcal Y\rvert$ the number of classes. Prove the following.

$$err^*\le err\le err^*\Big(2-\frac{\lvert\mathcal Y\rvert}{\lvert\mathcal Y\rvert-1}\,err^*\Big)\tag{10.40}$$

**In words: 1NN never beats the best possible classifier, but its error rate is at most twice as high, and in fact somewhat less.** This sharpens (10.2), and needs the same assumption: samples so dense that a point and its nearest neighbour have the same class probabilities.

We prove both bounds at one point $\boldsymbol x$, and then average over all points. In the pencil example, marked ✎, three classes have probabilities 0.6, 0.3 and 0.1 at $\boldsymbol x$.
"""

# %% [markdown] tags=["zh"]
r"""
最近邻略胜一筹，但只差两三个瓜。17 个样本太少，不足以给两种方法排名次。

## 10.2 最近邻错误率的上下界

> 记最近邻分类器的期望错误率为 $err$，贝叶斯最优分类器的为 $err^*$，类别数为 $\lvert\mathcal Y\rvert$。证明下式。

$$err^*\le err\le err^*\Big(2-\frac{\lvert\mathcal Y\rvert}{\lvert\mathcal Y\rvert-1}\,err^*\Big)\tag{10.40}$$

**意思是：最近邻不会胜过最好的分类器，但错误率不超过它的两倍，而且上界比两倍还要小一些。** 这比式 (10.2) 更精确，前提则相同：样本足够密，一个点与它的最近邻有相同的类别概率。

先在一个点 $\boldsymbol x$ 上证明上下界，再对所有点取平均。✎ 后面是手算的例子：在 $\boldsymbol x$ 处，三个类别的概率分别是 0.6、0.3、0.1。
"""

# %% [markdown] tags=["symbols"]
r"""
$n$ | the number of classes, $\lvert\mathcal Y\rvert$ || 类别数，即 $\lvert\mathcal Y\rvert$
$p_c$ | the probability of class $c$ at $\boldsymbol x$ || $\boldsymbol x$ 属于 $c$ 类的概率
$p_*$ | the largest $p_c$; $c\ne*$ are the other classes || 最大的 $p_c$；$c\ne*$ 指其余各类
$e$, $r$ | the Bayes and the 1NN error at $\boldsymbol x$ || 贝叶斯分类器、最近邻在 $\boldsymbol x$ 处的错误率
$\mathbb E$ | the average over all $\boldsymbol x$ || 对所有 $\boldsymbol x$ 取平均
$err^*$, $err$ | $\mathbb E[e]$ and $\mathbb E[r]$ || 即 $\mathbb E[e]$、$\mathbb E[r]$
"""

# %%
walkthrough("book.error_bounds")

# %% [markdown] tags=["step"]
r"""
### Step 1. The two errors at one point || 第 1 步：一个点上的两种错误率

rule: The Bayes classifier picks the most probable class, and errs on all the others.
|| 贝叶斯分类器选概率最大的类别；真实类别是其余任何一类，它就错了。
$$e=\sum_{c\ne*}p_c=\new{1-p_*}$$
pencil: $$e=0.3+0.1=1-0.6=0.4$$

rule: 1NN is right when the point and its neighbour are of the same class.
|| 这个点与它的最近邻同类时，最近邻分类器才判对。
$$r=1-\new{\sum_cp_c^2}$$
pencil: $$r=1-(0.36+0.09+0.01)=0.54$$
why: The two labels are drawn independently, with the same probabilities. So both are $c$ with probability $p_c\cdot p_c$. Add that over the classes.
|| 两个标记是按同样的概率独立产生的，所以同为 $c$ 类的概率是 $p_c\cdot p_c$。再对各类求和即可。
"""

# %% [markdown] tags=["step"]
r"""
### Step 2. The lower bound || 第 2 步：下界

rule: In each $p_c\cdot p_c$, raise one factor to $p_*$. Then use $\sum_cp_c=1$.
|| 把每个 $p_c\cdot p_c$ 中的一个因子放大成 $p_*$，再用 $\sum_cp_c=1$。
$$\sum_cp_c^2\le\sum_c\new{p_*}\,p_c=p_*$$
pencil: $$\sum_cp_c^2=0.46<0.6=p_*$$

rule: Take both sides from 1, which turns the inequality round.
|| 用 1 分别减去两边，不等号反向。
$$r\ge\new{1-p_*}=e$$
pencil: $$r=0.54>0.4=e$$
"""

# %% [markdown] tags=["step"]
r"""
### Step 3. The other classes || 第 3 步：其余各类

rule: The other $n-1$ classes share $e$. Square each one's gap from an equal share, multiply out, and add up.
|| 其余 $n-1$ 类的概率之和是 $e$。把每个概率与它们的平均值之差平方，展开，再求和。
$$\sum_{c\ne*}\Big(p_c-\frac e{n-1}\Big)^2=\new{\sum_{c\ne*}p_c^2-\frac{2e}{n-1}\sum_{c\ne*}p_c+\frac{e^2}{n-1}}$$
pencil: An equal share is 0.2: || 平均值是 0.2：
$$\sum_{c\ne*}(p_c-0.2)^2=0.1-0.16+0.08$$
why: Use $(a-b)^2=a^2-2ab+b^2$. The last term, $e^2/(n-1)^2$, is the same for all $n-1$ classes, so one factor $n-1$ cancels.
|| 用 $(a-b)^2=a^2-2ab+b^2$。最后一项 $e^2/(n-1)^2$ 与 $c$ 无关，加了 $n-1$ 次，正好约掉一个 $n-1$。

rule: The middle sum is $e$, by step 1. Collect the two terms in $e^2$.
|| 由第 1 步，中间的那个和就是 $e$。合并含 $e^2$ 的两项。
$$\sum_{c\ne*}\Big(p_c-\frac e{n-1}\Big)^2=\sum_{c\ne*}p_c^2\new{-\frac{e^2}{n-1}}$$
pencil: $$\sum_{c\ne*}(p_c-0.2)^2=0.1-0.08$$

rule: The left side is a sum of squares, so the right side cannot be negative either.
|| 左边是平方和，不会为负，所以右边也不会。
$$\sum_{c\ne*}p_c^2\ge\new{\frac{e^2}{n-1}}$$
pencil: $$p_2^2+p_3^2=0.1>0.08=\frac{e^2}2$$
why: The two sides are equal just when every gap is 0. So 1NN does worst when the other classes are all equally likely.
|| 只有每个差都是 0 时才取等号。也就是说，其余各类的概率全都相等时，最近邻的表现最差。
"""

# %% [markdown] tags=["step"]
r"""
### Step 4. The upper bound || 第 4 步：上界

rule: In $r$, split off the most probable class, whose probability is $1-e$.
|| 在 $r$ 中，把概率最大的一类单独写出来，它的概率是 $1-e$。
$$r=1-\new{(1-e)^2}-\sum_{c\ne*}p_c^2$$
pencil: $$r=1-0.36-0.1$$

rule: Put in step 3. Subtracting less can only give more.
|| 代入第 3 步的结果。减去的少了，结果只会变大。
$$r\le1-(1-e)^2-\new{\frac{e^2}{n-1}}$$
pencil: $$1-(1-e)^2-\frac{e^2}2=1-0.36-0.08=0.56$$

rule: Multiply out, and collect the terms in $e^2$.
|| 展开，合并含 $e^2$ 的项。
$$r\le\new{2e-\frac n{n-1}e^2}$$
pencil: $$2e-\frac32e^2=0.8-0.24=0.56$$
why: The ones cancel. Then put the two terms in $e^2$ over one denominator.
|| 两个 1 相互抵消，再把含 $e^2$ 的两项通分。
$$1-(1-e)^2-\frac{e^2}{n-1}=2e-e^2-\frac{e^2}{n-1}=2e-\frac n{n-1}e^2$$
note: Here are both bounds on many random sets of probabilities, a dot for each. With two classes every dot is on the upper bound, since step 3 has only one class to share $e$ among.
|| 下面随机生成许多组概率来检验上下界，图中每个点是一组。只有两类时，所有点都恰好落在上界上，因为第 3 步里只剩一个类别来分 $e$。
"""

# %%
rng = np.random.default_rng(0)
# dirichlet draws rows of n probabilities that add up to 1. || dirichlet 随机生成许多行，每行是和为 1 的 n 个概率。
posteriors = {n: rng.dirichlet(np.full(n, 2 / n), 1500) for n in (2, 3, 10)}
p = np.vstack([[0.6, 0.3, 0.1], posteriors[3]])
e, r = 1 - p.max(axis=1), 1 - (p**2).sum(axis=1)
check_at_most("e ≤ r", e, r)
check_at_most("r ≤ 2e − (3/2) e²", r, 2 * e - 3 / 2 * e**2)
explore.error_bounds(posteriors)

# %% [markdown] tags=["step"]
r"""
### Step 5. Average over all points || 第 5 步：对所有点取平均

rule: What holds at every point holds on average. Average steps 2 and 4.
|| 在每个点上都成立的不等式，取平均后仍然成立。对第 2 步和第 4 步取平均。
$$err^*\le err\le\new{2\,\mathbb E[e]-\frac n{n-1}\mathbb E[e^2]}$$
pencil: Let half the points be like ours, and the rest certain, with no error: || 设一半的点和上面一样，另一半的类别是确定的，不会出错：
$$err^*=0.2,\qquad err=0.27,\qquad\mathbb E[e^2]=0.08$$

rule: The mean of a square is not the square of the mean. But it is never smaller.
|| 平方的均值不等于均值的平方，但前者绝不会更小。
$$\mathbb E[e^2]\ge\new{(err^*)^2}$$
pencil: $$\mathbb E[e^2]=0.08>0.04=(err^*)^2$$
why: The difference is the variance of $e$, a mean of squares, which cannot be negative.
|| 两者之差是 $e$ 的方差，而方差是平方的均值，不会为负。
$$\mathbb E[e^2]-(err^*)^2=\mathbb E[(e-err^*)^2]$$

rule: That term is subtracted, so the smaller one can only raise the bound. Take out the factor $err^*$, and this is (10.40).
|| 这一项是被减去的，换成较小的数，上界只会变大。再提出因子 $err^*$，就是式 (10.40)。
$$err\le2\,err^*-\frac n{n-1}\new{(err^*)^2}=err^*\Big(2-\frac n{n-1}\,err^*\Big)$$
pencil: $$err=0.27<0.34=0.2\cdot\Big(2-\frac32\cdot0.2\Big)$$
"""

# %% [markdown] tags=["en"]
r"""
Now try it on a real classifier. Three equally likely classes are normal distributions centred on 0, 2 and 4, so the Bayes classifier picks the nearest centre.
"""

# %% [markdown] tags=["zh"]
r"""
再拿真正的分类器试一试。三个类别先验概率相等，分别服从以 0、2、4 为中心的正态分布，所以贝叶斯分类器就是选最近的中心。
"""

# %%
labels = rng.integers(3, size=20_000)
points = rng.normal(2 * labels)[:, None]  # centred on 0, 2 or 4 || 以 0、2 或 4 为中心
# Train on the first half, and test on the second. || 前一半用来训练，后一半用来测试。
model = KNNClassifier(1).fit(points[:10_000], labels[:10_000])
err = np.mean(model.predict(points[10_000:]) != labels[10_000:])
bayes = np.mean(np.abs(points - [0, 2, 4]).argmin(axis=1) != labels)
check_at_most("err* ≤ err", bayes, err)
check_at_most("err ≤ err* (2 − (3/2) err*)", err, bayes * (2 - 3 / 2 * bayes))

# %% [markdown] tags=["en"]
r"""
## 10.3 The centring matrix

> Before reducing, $\mathbf X\mathbf X^{\mathrm T}$ is often replaced by $\mathbf X\mathbf H\mathbf H^{\mathrm T}\mathbf X^{\mathrm T}$, where $\mathbf H=\mathbf I-\frac1m\mathbf 1\mathbf 1^{\mathrm T}$. What does that do?

**It centres the data: $\mathbf X\mathbf H$ is $\mathbf X$ with the mean taken off every sample.**

Here $\mathbf X$ is $d\times m$, with samples in columns, and $\mathbf 1$ is a column of $m$ ones. So $\mathbf X\mathbf 1$ adds up the samples, and $\frac1m\mathbf X\mathbf 1$ is their mean $\bar{\boldsymbol x}$. Multiplying that by the row $\mathbf 1^{\mathrm T}$ copies it into $m$ columns:

$$\mathbf X\mathbf H=\mathbf X-\Big(\frac1m\mathbf X\mathbf 1\Big)\mathbf 1^{\mathrm T}=\mathbf X-\bar{\boldsymbol x}\mathbf 1^{\mathrm T}=(\boldsymbol x_1-\bar{\boldsymbol x},\dots,\boldsymbol x_m-\bar{\boldsymbol x})$$

Since $\mathbf H^{\mathrm T}\mathbf X^{\mathrm T}=(\mathbf X\mathbf H)^{\mathrm T}$, the whole product is the scatter matrix of the centred samples, which is $m-1$ times their covariance matrix (the book leaves the factor out, as it changes no eigenvector):

$$\mathbf X\mathbf H\mathbf H^{\mathrm T}\mathbf X^{\mathrm T}=\sum_{i=1}^m(\boldsymbol x_i-\bar{\boldsymbol x})(\boldsymbol x_i-\bar{\boldsymbol x})^{\mathrm T}=\mathbf X\mathbf X^{\mathrm T}-m\,\bar{\boldsymbol x}\bar{\boldsymbol x}^{\mathrm T}$$

For the last step, multiply out into four terms, and use $\sum_i\boldsymbol x_i=m\bar{\boldsymbol x}$:

$$\begin{aligned}&\sum_i\boldsymbol x_i\boldsymbol x_i^{\mathrm T}-\Big(\sum_i\boldsymbol x_i\Big)\bar{\boldsymbol x}^{\mathrm T}-\bar{\boldsymbol x}\Big(\sum_i\boldsymbol x_i\Big)^{\mathrm T}+m\,\bar{\boldsymbol x}\bar{\boldsymbol x}^{\mathrm T}\\&=\mathbf X\mathbf X^{\mathrm T}-m\,\bar{\boldsymbol x}\bar{\boldsymbol x}^{\mathrm T}-m\,\bar{\boldsymbol x}\bar{\boldsymbol x}^{\mathrm T}+m\,\bar{\boldsymbol x}\bar{\boldsymbol x}^{\mathrm T}\end{aligned}$$

Also, $\mathbf H$ is symmetric and centring twice is the same as centring once, so $\mathbf H\mathbf H^{\mathrm T}=\mathbf H$: one $\mathbf H$ would do.
"""

# %% [markdown] tags=["zh"]
r"""
## 10.3 中心化矩阵

> 降维之前，常把 $\mathbf X\mathbf X^{\mathrm T}$ 换成 $\mathbf X\mathbf H\mathbf H^{\mathrm T}\mathbf X^{\mathrm T}$，其中 $\mathbf H=\mathbf I-\frac1m\mathbf 1\mathbf 1^{\mathrm T}$。这样做起什么作用？

**作用是中心化：$\mathbf X\mathbf H$ 就是从每个样本中减去均值的结果。**

这里 $\mathbf X$ 是 $d\times m$ 的，每列一个样本；$\mathbf 1$ 是由 $m$ 个 1 组成的列向量。所以 $\mathbf X\mathbf 1$ 是全体样本之和，$\frac1m\mathbf X\mathbf 1$ 是均值 $\bar{\boldsymbol x}$。再右乘行向量 $\mathbf 1^{\mathrm T}$，就把均值复制成了 $m$ 列：

$$\mathbf X\mathbf H=\mathbf X-\Big(\frac1m\mathbf X\mathbf 1\Big)\mathbf 1^{\mathrm T}=\mathbf X-\bar{\boldsymbol x}\mathbf 1^{\mathrm T}=(\boldsymbol x_1-\bar{\boldsymbol x},\dots,\boldsymbol x_m-\bar{\boldsymbol x})$$

又因为 $\mathbf H^{\mathrm T}\mathbf X^{\mathrm T}=(\mathbf X\mathbf H)^{\mathrm T}$，整个乘积就是中心化之后的散度矩阵，即协方差矩阵的 $m-1$ 倍（这个倍数不影响特征向量，书中把它略去了）：

$$\mathbf X\mathbf H\mathbf H^{\mathrm T}\mathbf X^{\mathrm T}=\sum_{i=1}^m(\boldsymbol x_i-\bar{\boldsymbol x})(\boldsymbol x_i-\bar{\boldsymbol x})^{\mathrm T}=\mathbf X\mathbf X^{\mathrm T}-m\,\bar{\boldsymbol x}\bar{\boldsymbol x}^{\mathrm T}$$

最后一步是先乘开成四项，再代入 $\sum_i\boldsymbol x_i=m\bar{\boldsymbol x}$：

$$\begin{aligned}&\sum_i\boldsymbol x_i\boldsymbol x_i^{\mathrm T}-\Big(\sum_i\boldsymbol x_i\Big)\bar{\boldsymbol x}^{\mathrm T}-\bar{\boldsymbol x}\Big(\sum_i\boldsymbol x_i\Big)^{\mathrm T}+m\,\bar{\boldsymbol x}\bar{\boldsymbol x}^{\mathrm T}\\&=\mathbf X\mathbf X^{\mathrm T}-m\,\bar{\boldsymbol x}\bar{\boldsymbol x}^{\mathrm T}-m\,\bar{\boldsymbol x}\bar{\boldsymbol x}^{\mathrm T}+m\,\bar{\boldsymbol x}\bar{\boldsymbol x}^{\mathrm T}\end{aligned}$$

另外，$\mathbf H$ 是对称的，而且中心化两次与一次没有区别，所以 $\mathbf H\mathbf H^{\mathrm T}=\mathbf H$，其实写一个 $\mathbf H$ 就够了。
"""

# %%
X = np.array([[2, 4, 6], [7, 6, 2]])  # d × m = 2 × 3
m, mean = X.shape[1], X.mean(axis=1)
H = np.eye(m) - np.ones((m, m)) / m
check("XH = X − x̄1ᵀ", X @ H, X - mean[:, None])
check("XHHᵀXᵀ = XXᵀ − m x̄x̄ᵀ", X @ H @ H.T @ X.T, X @ X.T - m * np.outer(mean, mean))
check("HHᵀ = H", H @ H.T, H)
explore.first_axes(X, X @ H)

# %% [markdown] tags=["en"]
r"""
Left in, the term $m\,\bar{\boldsymbol x}\bar{\boldsymbol x}^{\mathrm T}$ drags the first axis towards the mean. It then tells us where the samples are, and almost nothing of how they differ. In code, subtract the mean directly: $\mathbf H$ is good for algebra, but has $m^2$ entries.

## 10.4 Why the SVD

> PCA is derived from the eigenvectors of the covariance matrix. Why is it often computed from the singular value decomposition of the centred data instead?

**The answer is the same, and the SVD gets it without forming $\mathbf X\mathbf X^{\mathrm T}$, a step that loses digits and can be huge.**

**The same answer.** Put the [SVD](A_maths.ipynb#The-singular-value-decomposition) $\mathbf X=\mathbf U\boldsymbol\Sigma\mathbf V^{\mathrm T}$ into the product. As $\mathbf V^{\mathrm T}\mathbf V=\mathbf I$,

$$\mathbf X\mathbf X^{\mathrm T}=\mathbf U\boldsymbol\Sigma^2\mathbf U^{\mathrm T}.$$

So the columns of $\mathbf U$ are the principal directions, and each eigenvalue is a squared singular value, $\lambda=\sigma^2$. The coordinates come free: $\mathbf U^{\mathrm T}\mathbf X=\boldsymbol\Sigma\mathbf V^{\mathrm T}$.
"""

# %% [markdown] tags=["zh"]
r"""
如果留着 $m\,\bar{\boldsymbol x}\bar{\boldsymbol x}^{\mathrm T}$ 这一项，第一根轴就会被拉向均值。它反映的是样本在哪里，而几乎不反映样本之间有何不同。写程序时直接减均值就好：$\mathbf H$ 便于推导，却有 $m^2$ 个元素。

## 10.4 为什么用奇异值分解

> PCA 是由协方差矩阵的特征向量推导出来的。为什么实际计算时，却常常对中心化后的数据做奇异值分解？

**因为结果相同，而奇异值分解不必算出 $\mathbf X\mathbf X^{\mathrm T}$。算这个乘积既损失精度，又可能大得存不下。**

**结果相同。** 把[奇异值分解](A_maths.ipynb#奇异值分解) $\mathbf X=\mathbf U\boldsymbol\Sigma\mathbf V^{\mathrm T}$ 代入乘积，由 $\mathbf V^{\mathrm T}\mathbf V=\mathbf I$ 得

$$\mathbf X\mathbf X^{\mathrm T}=\mathbf U\boldsymbol\Sigma^2\mathbf U^{\mathrm T}.$$

所以 $\mathbf U$ 的各列就是主成分的方向，特征值就是奇异值的平方：$\lambda=\sigma^2$。坐标也顺便得到了：$\mathbf U^{\mathrm T}\mathbf X=\boldsymbol\Sigma\mathbf V^{\mathrm T}$。
"""

# %%
X = np.array([[-2, 0, 2], [2, 1, -3]])  # the centred samples of 10.3 || 习题 10.3 中心化后的样本
U, sigma, Vt = np.linalg.svd(X, full_matrices=False)
values, W = np.linalg.eigh(X @ X.T)
check("σ² = λ", sigma**2, values[::-1])
# Unit vectors with an inner product of ±1 lie on the same line. || 两个单位向量的内积为 ±1，就在同一条直线上。
check(
    tr("The same directions, up to sign", "方向相同，至多差一个正负号"),
    np.abs(U.T @ W[:, ::-1]),
    np.eye(2),
)

# %% [markdown] tags=["en"]
r"""
**More digits.** A computer keeps about 16 significant digits. If $\sigma_2$ is $10^{-8}$ of $\sigma_1$, then $\lambda_2$ is $10^{-16}$ of $\lambda_1$, and is rounded away. Take the six samples $\pm(1;1)$, $\pm(\epsilon;0)$ and $\pm(0;\epsilon)$:

$$\mathbf X\mathbf X^{\mathrm T}=\begin{pmatrix}2+2\epsilon^2&2\\2&2+2\epsilon^2\end{pmatrix},\qquad\lambda_2=2\epsilon^2,\qquad\sigma_2=\sqrt2\,\epsilon$$

(Multiply the matrix by $(1;-1)$ to see $\lambda_2$.) Once $2+2\epsilon^2$ is rounded to 2, no eigenvalue routine can bring $\epsilon$ back. The picture divides each route's $\sigma_2$ by the true one, so 1 is right. Near $10^{-8}$, the route through $\mathbf X\mathbf X^{\mathrm T}$ falls to 0.
"""

# %% [markdown] tags=["zh"]
r"""
**精度更高。** 计算机只保留约 16 位有效数字。如果 $\sigma_2$ 是 $\sigma_1$ 的 $10^{-8}$，那么 $\lambda_2$ 只有 $\lambda_1$ 的 $10^{-16}$，一舍入就没了。取六个样本 $\pm(1;1)$、$\pm(\epsilon;0)$、$\pm(0;\epsilon)$：

$$\mathbf X\mathbf X^{\mathrm T}=\begin{pmatrix}2+2\epsilon^2&2\\2&2+2\epsilon^2\end{pmatrix},\qquad\lambda_2=2\epsilon^2,\qquad\sigma_2=\sqrt2\,\epsilon$$

（用这个矩阵乘 $(1;-1)$，就能看出 $\lambda_2$。）一旦 $2+2\epsilon^2$ 被舍入成 2，再好的特征值算法也找不回 $\epsilon$ 了。下图是两种算法得到的 $\sigma_2$ 与真值之比，等于 1 才对。到了 $10^{-8}$ 附近，先算 $\mathbf X\mathbf X^{\mathrm T}$ 的那一种就跌成了 0。
"""

# %%
sizes = np.logspace(-4, -12, 33)
by_svd, by_eigenvalues = np.zeros(33), np.zeros(33)
for i, eps in enumerate(sizes):
    X = np.array([[1, -1, eps, -eps, 0, 0], [1, -1, 0, 0, eps, -eps]])
    by_svd[i] = np.linalg.svd(X, compute_uv=False).min()
    XXt = sum(np.outer(x, x) for x in X.T)  # a sample at a time || 逐个样本累加
    smallest = np.linalg.eigvalsh(XXt).min()
    by_eigenvalues[i] = np.sqrt(max(smallest, 0))
explore.two_routes(np.sqrt(2) * sizes, by_svd, by_eigenvalues)

# %% [markdown] tags=["en"]
r"""
**Less memory, when attributes far outnumber samples.** For 165 photographs of $243\times320$ pixels, $d=77\,760$. The SVD works with matrices no larger than $\mathbf X$ itself:
"""

# %% [markdown] tags=["zh"]
r"""
**属性远多于样本时，更省内存。** 假设有 165 张 $243\times320$ 像素的照片，则 $d=77\,760$。奇异值分解用到的矩阵都不比 $\mathbf X$ 本身大：
"""

# %%
d, m = 243 * 320, 165  # a number takes 8 bytes || 每个数占 8 字节
print(f"X: {8 * d * m / 1e9:.1f} GB    XXᵀ: {8 * d * d / 1e9:.1f} GB")

# %% [markdown] tags=["en"]
r"""
The SVD does not always win. With many samples and few attributes $\mathbf X\mathbf X^{\mathrm T}$ is tiny, and if only the large eigenvalues matter, using it is both quick and accurate. So scikit-learn's `PCA` takes the eigenvectors of the covariance matrix when there are at most 1,000 attributes and at least ten times as many samples. Otherwise it uses an SVD, for large data usually an approximate one. Ours, in `zhou_ch10/methods/pca.py`, decomposes the smaller of $\mathbf X\mathbf X^{\mathrm T}$ and $\mathbf X^{\mathrm T}\mathbf X$, and goes back to $\mathbf X$ for any axis so narrow that squaring blurs it.

## 10.5 Orthogonal or not

**Optional.** What a projection gains by being orthonormal, and what it gives up.

> Many methods ask for a projection matrix with orthonormal columns. What is gained and what is lost, against a general one?

**An orthonormal $\mathbf W$ is faithful to the data's own geometry. A general $\mathbf W$ can change that geometry to suit a task.**

| | Orthonormal $\mathbf W$, as in PCA | General $\mathbf W$, as in LDA (§3.4) or NCA |
|---|---|---|
| What it does | turns, then drops axes | also stretches and shears |
| Distances and noise | never grow | can grow or shrink |
| Nearest point, from $\boldsymbol z=\mathbf W^{\mathrm T}\boldsymbol x$ | $\mathbf W\boldsymbol z$ | $\mathbf W(\mathbf W^{\mathrm T}\mathbf W)^{-1}\boldsymbol z$, unstable if columns are nearly parallel |
| The axes | none repeats another | may overlap |
| Learning it | the constraint rules out $\mathbf W=\mathbf 0$ and endless growth | more freedom, so more risk of overfitting |

For the third row: the point of the subspace nearest to $\boldsymbol x$ is some $\mathbf W\boldsymbol a$, and what is left must be [at right angles to every column](A_maths.ipynb#Orthonormal-bases):

$$\mathbf W^{\mathrm T}(\boldsymbol x-\mathbf W\boldsymbol a)=\mathbf 0\quad\Longrightarrow\quad\boldsymbol z=\mathbf W^{\mathrm T}\mathbf W\boldsymbol a\quad\Longrightarrow\quad\boldsymbol a=(\mathbf W^{\mathrm T}\mathbf W)^{-1}\boldsymbol z$$

Here are two bases of one plane, on the iris data.
"""

# %% [markdown] tags=["zh"]
r"""
奇异值分解也并非总是更好。样本多、属性少时，$\mathbf X\mathbf X^{\mathrm T}$ 很小；如果又只关心大的特征值，直接分解它既快又准。所以，当属性不超过 1000 个、样本数至少是属性数的十倍时，scikit-learn 的 `PCA` 分解的是协方差矩阵；其余情形才用奇异值分解，数据量大时通常还是近似算法。本课程的 `PCA`（见 `zhou_ch10/methods/pca.py`）分解 $\mathbf X\mathbf X^{\mathrm T}$ 和 $\mathbf X^{\mathrm T}\mathbf X$ 中较小的那个；遇到窄得一平方就算不准的轴，再回到 $\mathbf X$ 重新求。

## 10.5 正交还是不正交

**选读。** 要求投影矩阵标准正交，得到了什么，又放弃了什么。

> 许多方法要求投影矩阵的各列标准正交。与一般的投影矩阵相比，这样做有何得失？

**标准正交的 $\mathbf W$ 忠实于数据原有的几何形状；一般的 $\mathbf W$ 则可以为了任务去改造它。**

| | 标准正交的 $\mathbf W$（如 PCA） | 一般的 $\mathbf W$（如 3.4 节的 LDA，以及 NCA） |
|---|---|---|
| 做了什么 | 旋转，再扔掉几根轴 | 还能拉伸、错切 |
| 距离和噪声 | 不会放大 | 可能放大，也可能缩小 |
| 由 $\boldsymbol z=\mathbf W^{\mathrm T}\boldsymbol x$ 求最近点 | $\mathbf W\boldsymbol z$ | $\mathbf W(\mathbf W^{\mathrm T}\mathbf W)^{-1}\boldsymbol z$，各列接近平行时不稳定 |
| 各根轴 | 互不重复 | 可能有冗余 |
| 学习时 | 约束排除了 $\mathbf W=\mathbf 0$ 和无限放大 | 自由度更大，也更容易过拟合 |

第三行的来历：子空间中离 $\boldsymbol x$ 最近的点一定形如 $\mathbf W\boldsymbol a$，而剩下的部分必须[与每一列垂直](A_maths.ipynb#标准正交基)：

$$\mathbf W^{\mathrm T}(\boldsymbol x-\mathbf W\boldsymbol a)=\mathbf 0\quad\Longrightarrow\quad\boldsymbol z=\mathbf W^{\mathrm T}\mathbf W\boldsymbol a\quad\Longrightarrow\quad\boldsymbol a=(\mathbf W^{\mathrm T}\mathbf W)^{-1}\boldsymbol z$$

下面在鸢尾花数据上，比较同一个平面的两组基。
"""

# %%
from sklearn.datasets import load_iris

X = load_iris().data.T  # d × m = 4 × 150
general = np.array([[1, 1], [0, 1], [2, 2], [0, 1]])
Q = np.linalg.qr(general)[0]  # an orthonormal basis of that plane || 同一平面的标准正交基
check_at_most(
    tr("Orthonormal: no distance grows", "标准正交：距离不会变大"), pdist(X.T @ Q), pdist(X.T)
)
nearest = general @ np.linalg.solve(general.T @ general, general.T @ X)
check(
    tr(
        "General: the same nearest points, by way of an inverse",
        "一般的基：求逆之后，得到同样的最近点",
    ),
    nearest,
    Q @ Q.T @ X,
)
print(
    tr("Correlation of the orthonormal coordinates:", "标准正交基下两个坐标的相关系数："),
    f"±{abs(np.corrcoef(Q.T @ X)[0, 1]):.2f}",
)

# %% [markdown] tags=["en"]
r"""
Uncorrelated coordinates would print 0, so that last line corrects a common answer. **Orthogonal axes do not by themselves give uncorrelated coordinates.** PCA's are uncorrelated because its axes are eigenvectors.

Now for what freedom buys. Two classes lie on two long, close lines. Each sample is joined to its nearest neighbour, in red if that is of the other class. Turning changes nothing; a $\mathbf W$ that squeezes along the lines and stretches across them mends the errors. An orthonormal $\mathbf W$ could mend them too, but only by dropping the long axis altogether. After turning, it keeps each axis whole or not at all, while a general $\mathbf W$ can keep it and count it for less.
"""

# %% [markdown] tags=["zh"]
r"""
不相关时，相关系数应当是 0。所以最后一行纠正了一个常见的误解：**坐标轴正交，并不意味着坐标之间不相关。** PCA 的坐标不相关，是因为它的轴是特征向量。

再看看自由度能换来什么。两类样本分布在两条挨得很近的长直线上。把每个样本与它的最近邻相连，最近邻属于另一类时画成红色。旋转无济于事；而一个沿直线压缩、垂直于直线拉伸的 $\mathbf W$，就能把错误纠正过来。标准正交的 $\mathbf W$ 也能纠正，但只能把长轴整个扔掉：它对旋转后的每根轴，要么原样保留，要么完全不要；一般的 $\mathbf W$ 却可以留下它，只是降低它的权重。
"""

# %%
rng = np.random.default_rng(0)
y = np.arange(24) % 2  # the classes alternate || 两类交替出现
along = np.linspace(0, 10, 24) + rng.normal(0, 0.1, 24)
X = np.column_stack([along, along + 0.8 * y + rng.normal(0, 0.05, 24)])  # rows || 每行一个样本
turn = np.array([[1, -1], [1, 1]]) / np.sqrt(2)  # 45°
shear = np.array([[0.2, -1], [0, 1]])  # z₁ = 0.2 x₁, z₂ = x₂ − x₁
maps = {"X": X, tr("Orthonormal", "标准正交"): X @ turn, tr("General", "一般的 W"): X @ shear}
explore.nearest_links(maps, y)

# %% [markdown] tags=["en"]
r"""
## 10.6 Eigenfaces

> Run PCA on the Yale face photographs, and look at the first 20 eigenvectors as pictures. (The book suggests MATLAB.)

**An eigenvector has one entry per pixel, so it is a picture too: a pattern of light and dark to add to the mean face.**

We cannot ship the Yale photographs, so we use 100 small faces that come with scikit-image. Each has $25\times25$ pixels, and so is a point in 625 dimensions. As $d>m$, we use the SVD of exercise 10.4. With samples in rows, the directions are the rows of `Vt`.
"""

# %% [markdown] tags=["zh"]
r"""
## 10.6 特征脸

> 对 Yale 人脸照片做 PCA，把前 20 个特征向量当作图像显示出来。（书中建议用 MATLAB。）

**特征向量的每个分量对应一个像素，所以它本身也是一幅图：一种可以叠加在平均脸上的明暗花样。**

Yale 的照片不能随课程分发，这里改用 scikit-image 自带的 100 张小幅人脸。每张 $25\times25$ 像素，是 625 维空间中的一个点。由于 $d>m$，正好用上习题 10.4 的奇异值分解。样本按行存放时，主成分的方向是 `Vt` 的各行。
"""

# %%
from zhou_ch10 import PCA

X = bundled.faces().reshape(100, -1)  # one row per face || 每行一张脸
mean = X.mean(axis=0)
_, sigma, Vt = np.linalg.svd(X - mean, full_matrices=False)
library = PCA(20).fit(X).components_  # zhou_ch10/methods/pca.py
check_up_to_sign(tr("The same as PCA", "与 PCA 一致"), Vt[:20].T, library.T)
print(
    tr("Variance kept by 20:", "前 20 个保留的方差："),
    f"{np.sum(sigma[:20] ** 2) / np.sum(sigma**2):.0%}",
)
explore.eigenfaces(mean, Vt[:20], (25, 25))

# %% [markdown] tags=["en"]
r"""
These are the **eigenfaces**. The first is mostly overall brightness, and the next few are broad patches of light and shade, much of it background. Later ones have finer detail, around the eyes, nose and mouth. PCA knows nothing of who is who, and these are simply what varies most. Each sign is arbitrary, so your pictures may be the negatives of ours.

A face is the mean plus a linear combination of eigenfaces. A hundred centred faces add up to zero, so the last is fixed by the others and they span only 99 dimensions. So 99 rebuild any of them exactly.
"""

# %% [markdown] tags=["zh"]
r"""
这些就是**特征脸**（eigenface）。第一张主要是整体亮度，接下来几张是大块的明暗，其中不少是背景。越往后，眼睛、鼻子、嘴附近的细节越多。PCA 并不知道谁是谁，这些排在前面，只因为它们的变化最大。特征向量的正负号可以任取，所以你得到的图可能正好黑白颠倒。

每张脸都等于平均脸加上若干特征脸的线性组合。100 张脸中心化后总和为零，最后一张可由其余的推出，因此只张成 99 维。所以用 99 张特征脸就能精确重构其中任何一张。
"""

# %%
rebuilt = {}
for kept in (0, 5, 20, 50, 99):
    z = Vt[:kept] @ (X[0] - mean)  # how much of each eigenface || 每张特征脸各占多少
    rebuilt[kept] = mean + Vt[:kept].T @ z
check(tr("99 eigenfaces are exact", "99 张特征脸可以精确重构"), rebuilt[99], X[0])
explore.rebuilt_faces(X[0], rebuilt, (25, 25))

# %% [markdown] tags=["en"]
r"""
If you have the Yale faces, unpack them into a folder, and <span data-site="give it to this code">run this in a new cell</span>:

```python
from zhou_ch10 import PCA, read_images

yale = read_images("yalefaces")  # the folder
pca = PCA(20).fit(yale.X)
explore.eigenfaces(pca.mean_, pca.components_, yale.image_shape)
```

*Faces: Labeled Faces in the Wild (Huang, Ramesh, Berg and Learned-Miller, 2007).*

## 10.7 Kernels and manifolds

**Optional.** Isomap and LLE as two cases of kernel PCA.

> How are kernelised linear reduction and manifold learning related, and what are the strengths and weaknesses of each?

**Isomap and LLE are kernel PCA with a kernel matrix built from the neighbour graph, rather than from a formula chosen in advance.**

Kernel PCA takes an $m\times m$ matrix $\mathbf K$, centres it to $\mathbf H\mathbf K\mathbf H$ (with the $\mathbf H$ of exercise 10.3), and keeps the top eigenvectors.

- **Isomap** does just that to the $\mathbf K$ whose entries are $-\frac12dist_{ij}^2$, with geodesic distances: (10.10) is the centring. Even after centring, this $\mathbf K$ can have negative eigenvalues, which a true kernel matrix cannot.
- **LLE** wants the *bottom* eigenvectors of its matrix $\mathbf M$, (10.30). Let $\lambda_{\max}$ be its largest eigenvalue, and $\mathbf K=\lambda_{\max}\mathbf I-\mathbf M$. If $\mathbf M\boldsymbol v=\lambda\boldsymbol v$ then $\mathbf K\boldsymbol v=(\lambda_{\max}-\lambda)\boldsymbol v$: the same eigenvectors, in reverse order. Centring removes the constant one, which LLE skips too. (It must be the only one with $\lambda=0$; `LLE` refuses a graph that gives more.) Only the scale of each axis differs.

Let scikit-learn's kernel PCA confirm both. Two axes agree when the cosine of their angle is $\pm1$.
"""

# %% [markdown] tags=["zh"]
r"""
如果你手头有 Yale 人脸数据集，把它解压到一个文件夹，<span data-site="再交给下面的代码">再新建一个单元格运行</span>：

```python
from zhou_ch10 import PCA, read_images

yale = read_images("yalefaces")  # 文件夹的路径
pca = PCA(20).fit(yale.X)
explore.eigenfaces(pca.mean_, pca.components_, yale.image_shape)
```

*人脸图像来自 Labeled Faces in the Wild（Huang、Ramesh、Berg 和 Learned-Miller，2007）。*

## 10.7 核方法与流形学习

**选读。** Isomap 和 LLE 都是核 PCA 的特例。

> 核化线性降维与流形学习有什么联系？各有什么长处和短处？

**Isomap 和 LLE 都可以看作核 PCA，只不过核矩阵是由近邻连接图构造出来的，而不是由事先选定的公式算出来的。**

核 PCA 拿到一个 $m\times m$ 的矩阵 $\mathbf K$，先中心化为 $\mathbf H\mathbf K\mathbf H$（$\mathbf H$ 见习题 10.3），再取最大的几个特征值对应的特征向量。

- **Isomap** 正是这样做的：$\mathbf K$ 的元素取 $-\frac12dist_{ij}^2$，其中的距离是测地线距离；式 (10.10) 就是中心化这一步。这个 $\mathbf K$ 中心化之后仍可能有负特征值，真正的核矩阵则不会。
- **LLE** 要的是式 (10.30) 中 $\mathbf M$ 的**最小**特征值对应的特征向量。记 $\mathbf M$ 最大的特征值为 $\lambda_{\max}$，令 $\mathbf K=\lambda_{\max}\mathbf I-\mathbf M$。若 $\mathbf M\boldsymbol v=\lambda\boldsymbol v$，则 $\mathbf K\boldsymbol v=(\lambda_{\max}-\lambda)\boldsymbol v$：特征向量不变，顺序正好颠倒。中心化去掉的常向量，也正是 LLE 要跳过的那一个（$\lambda=0$ 必须是单特征值，否则 `LLE` 会拒绝这张图）。两者只差各根轴的缩放。

用 scikit-learn 的核 PCA 来验证这两点。两根轴夹角的余弦为 $\pm1$，就说明它们一致。
"""

# %%
from sklearn.decomposition import KernelPCA

from zhou_ch10 import LLE, Isomap

sheet = shapes.s_curve(500, width=5)
isomap, lle = Isomap(10).fit(sheet.X), LLE(10).fit(sheet.X)
residual = np.eye(500) - lle.weights_.toarray()
M = residual.T @ residual  # (10.30)
K_isomap = -0.5 * isomap.dist_matrix_**2
K_lle = np.linalg.eigvalsh(M).max() * np.eye(500) - M

# %%
for name, K, Z in [("Isomap", K_isomap, isomap.embedding_), ("LLE", K_lle, lle.embedding_)]:
    found = KernelPCA(2, kernel="precomputed", eigen_solver="dense").fit_transform(K)
    lengths = np.linalg.norm(found, axis=0) * np.linalg.norm(Z, axis=0)
    cosines = np.sum(found * Z, axis=0) / lengths  # one for each axis || 每根轴一个
    check(f"{name}: |cos| = 1", np.abs(cosines), 1)

# %%
gaussian = KernelPCA(2, kernel="rbf", gamma=0.5, eigen_solver="dense").fit_transform(sheet.X)
maps = {
    tr("Gaussian kernel", "高斯核"): gaussian,
    "Isomap": isomap.embedding_,
    "LLE": lle.embedding_,
}
explore.embeddings(sheet, maps)

# %% [markdown] tags=["en"]
r"""
The Gaussian kernel sees only straight-line distances, and does not lay the sheet flat. The two kernels made from the graph do, though LLE distorts it, and is sensitive to $k$ and to the sheet's proportions.

| | Kernel PCA | Isomap and LLE |
|---|---|---|
| The shape of the data | not used in choosing the kernel | followed, through the neighbours |
| You must choose | a kernel and its parameters | the size of the neighbourhood |
| New samples | placed by (10.25) | need an extra rule (exercise 10.9) |
| Needs | only a kernel, even on text or graphs | dense, clean samples of one connected manifold |
| Typical failure | a map that is hard to read | short circuits and broken graphs (exercise 10.8) |

Both families solve an $m\times m$ eigenproblem, so both grow costly with many samples.

## 10.8 A remedy for short circuits and broken graphs

**Optional.** A neighbour graph that grows from a spanning tree, and where it fails.

> A neighbourhood that is too large joins distant parts of the manifold; one that is too small leaves the graph in pieces. Design a way to ease both troubles for Isomap.

There are many good answers. Ours is: **start from a graph that is sure to be connected, and add an edge only if its ends are already joined by a short path.**

1. Begin with the **minimum spanning tree**: the shortest set of edges that joins all the samples. It cannot be in pieces, and uses a long edge only where no shorter one will do.
2. Take a generous $k$, and treat its edges as mere *candidates*.
3. Admit a candidate if the path between its ends, in the graph so far, is at most 3 times its length. An honest edge only cuts a corner. A short circuit would save a whole lap of the roll, so it is refused.
4. New edges shorten paths, so repeat step 3 until nothing changes.
"""

# %% [markdown] tags=["zh"]
r"""
高斯核只看得到直线距离，没能把曲面摊平；由近邻连接图构造的两个核则做到了，不过 LLE 的结果有些变形，而且对 $k$ 和曲面的长宽比都很敏感。

| | 核 PCA | Isomap 和 LLE |
|---|---|---|
| 数据的形状 | 核函数事先选定，不考虑形状 | 借助近邻，顺着形状走 |
| 需要选择 | 核函数及其参数 | 邻域的大小 |
| 新样本 | 直接用式 (10.25) | 需要另想办法（习题 10.9） |
| 前提 | 有核函数就行，文本、图数据也可以 | 样本密集、噪声小，且位于同一个连通的流形上 |
| 常见问题 | 结果不好解释 | 短路和断路（习题 10.8） |

两类方法都要解 $m\times m$ 的特征值问题，样本一多，开销都很大。

## 10.8 缓解短路与断路

**选读。** 从生成树出发，让近邻连接图逐步生长；再看它何时失灵。

> 邻域太大，会把流形上相距很远的部分连起来（短路）；邻域太小，图又会断成几块（断路）。请为 Isomap 设计一种办法，同时缓解这两个问题。

这道题没有唯一答案。我们的办法是：**从一张必定连通的图出发；一条边的两端已经有较短的路相通，才允许加入这条边。**

1. 先取**最小生成树**（minimum spanning tree），即连通全部样本且总长最短的那组边。它不可能断路，而且不到万不得已不会用长边。
2. 把 $k$ 取得宽松些，但 $k$ 近邻的边只算**候选**。
3. 如果在现有的图中，候选边两端之间的路程不超过边长的 3 倍，就接纳它。正常的边只是抄个小近道；短路的边却能省下纸卷的整整一圈，所以会被拒绝。
4. 新加的边会缩短路程，因此重复第 3 步，直到不再变化。
"""

# %%
from scipy.sparse.csgraph import dijkstra, minimum_spanning_tree


def knn_graph(D, k):  # True where two samples are joined || 两个样本相连则为 True
    rank = D.argsort(axis=1).argsort(axis=1)  # 0: itself, 1: nearest || 0 是自己，1 是最近邻
    chosen = rank <= k
    return (chosen | chosen.T) & (D > 0)


def grown_graph(D, k=20, detour=3):
    tree = minimum_spanning_tree(D).toarray() > 0  # step 1 || 第 1 步
    joined = tree | tree.T
    candidates = knn_graph(D, k)  # step 2 || 第 2 步
    while True:  # steps 3 and 4 || 第 3、4 步
        # In D * joined, a 0 means no edge. || D * joined 中的 0 表示没有边。
        paths = dijkstra(D * joined, limit=detour * D[candidates].max())
        admitted = candidates & ~joined & (paths <= detour * D)
        if not admitted.any():
            return joined
        joined |= admitted


# %%
from zhou_ch10.methods.mds import classical_mds

roll = shapes.swiss_roll(400, noise=0.5)
D = cdist(roll.X, roll.X)
graphs = {"k = 20": knn_graph(D, 20), tr("Grown", "逐步生长"): grown_graph(D)}
results = {}
for name, joined in graphs.items():
    paths = dijkstra(D * joined)
    results[name] = joined, classical_mds(paths, 2)  # Isomap
explore.graph_remedy(roll, results)

# %% [markdown] tags=["en"]
r"""
The rolls are seen end on, with short circuits in red. One success may be luck, so here are five fresh rolls, none of them used in choosing the 20 and the 3. Each entry is the **distance error** against the flat sheet, as in [the MDS lesson](03_mds.ipynb#How-many-dimensions-are-enough?): 0 is perfect, and a dash means that the graph was in pieces.
"""

# %% [markdown] tags=["zh"]
r"""
左图是从端面看到的纸卷，红色的边就是短路。一次成功可能只是运气，所以再换五个新的纸卷，选定 20 和 3 这两个参数时没有用过它们。表中是相对于平放纸面的**距离误差**，定义同 [MDS 一课](03_mds.ipynb#几维才够用？)：0 表示完全吻合，横线表示图断成了几块。
"""

# %%
from zhou_ch10.methods.quality import distance_error


def score(D, joined, flat):
    paths = dijkstra(D * joined)
    return "—" if np.isinf(paths).any() else f"{distance_error(classical_mds(paths, 2), flat):.2f}"


print(tr("noise", "噪声"), "k = 3", "k = 5", "k = 7", "k = 20", tr("grown", "逐步生长"), sep="\t")
for seed, noise in enumerate([0, 0, 0.5, 0.5, 1.2], start=10):
    roll = shapes.swiss_roll(400, noise, seed)
    D = cdist(roll.X, roll.X)
    graphs = [knn_graph(D, k) for k in (3, 5, 7, 20)] + [grown_graph(D)]
    scores = [score(D, joined, roll.flat) for joined in graphs]
    print(noise, *scores, sep="\t")

# %% [markdown] tags=["en"]
r"""
None of these plain $k$ suits all of the first four rolls. The grown graph is best on three of them, with the straight paths of a large $k$ and no short circuits. Over twenty such rolls, ten clean and ten with noise 0.5, it beat all four $k$ on nineteen.

It can fail in two ways. On the first two rolls it also refuses some honest edges, and paths must go round; on the first, $k=7$ does better. And on the last roll it is no help. With that much noise the layers almost touch, and once a single edge crosses, it vouches for the next. So this is a remedy, not a guarantee. It also costs a round of shortest paths for each repeat, and it joins up data that really are in separate pieces. Our `Isomap(bridge=True)` takes on only the easier half of the task: it joins pieces by the shortest edges, and removes no short circuit.

## 10.9 New samples in LLE

**Optional.** Placing a new sample with no new eigenproblem.

> LLE gives coordinates only to the samples that it was trained on. Design a way to place a new one.

**Rebuild the new sample from its neighbours, and use the same weights on their coordinates.** This is LLE's own assumption, (10.26), used once more.

1. Find the $k$ training samples nearest to the new $\boldsymbol x$.
2. Find the weights $w_j$, adding up to 1, that rebuild $\boldsymbol x$ best. By (10.28), solve $\mathbf C\boldsymbol w=\mathbf 1$ with $C_{jl}=(\boldsymbol x-\boldsymbol x_j)^{\mathrm T}(\boldsymbol x-\boldsymbol x_l)$ for neighbours $j$ and $l$, and divide $\boldsymbol w$ by the sum of its entries. When $k>d$, $\mathbf C$ has no inverse, so add a little to its diagonal, as in training.
3. Hold the old coordinates still. The new sample's term in (10.29) is $\lVert\boldsymbol z-\sum_jw_j\boldsymbol z_j\rVert^2$, and it is 0 at

$$\boldsymbol z=\sum_jw_j\boldsymbol z_j.$$
"""

# %% [markdown] tags=["zh"]
r"""
这几个 $k$ 值，没有一个能同时适合前四个纸卷。逐步生长的图在其中三个上最好：既有大 $k$ 那样平直的路径，又没有短路。扩大到二十个这样的纸卷（十个无噪声，十个噪声为 0.5），它在十九个上胜过了全部四个 $k$ 值。

它也有两种失灵的方式。在前两个纸卷上，一些正常的边也被拒绝了，路径只好绕行，所以在第一个纸卷上它还不如 $k=7$。到了最后一个纸卷，它就完全无能为力了：噪声这么大时，相邻两层几乎贴在一起；只要有一条边跨了过去，它就会替下一条边“作保”。所以这只是缓解，不是保证。此外，每重复一轮都要算一遍最短路径；如果数据本来就分成几块，它也会硬把它们连起来。本课程的 `Isomap(bridge=True)` 只解决较容易的那一半：用最短的边把各块连通，但不会去掉短路。

## 10.9 LLE 如何处理新样本

**选读。** 不重做特征值分解，也能求出新样本的坐标。

> LLE 只给出训练样本的低维坐标。请设计一种办法，为新样本求出坐标。

**先用近邻重构新样本，再把同样的权重用到这些近邻的低维坐标上。** 这不过是把 LLE 自己的假设，即式 (10.26)，再用一次。

1. 在训练样本中找出新样本 $\boldsymbol x$ 的 $k$ 个近邻。
2. 求出和为 1、且能最好地重构 $\boldsymbol x$ 的权重 $w_j$。按式 (10.28)，对近邻 $j$、$l$，令 $C_{jl}=(\boldsymbol x-\boldsymbol x_j)^{\mathrm T}(\boldsymbol x-\boldsymbol x_l)$，解 $\mathbf C\boldsymbol w=\mathbf 1$，再除以各分量之和。$k>d$ 时 $\mathbf C$ 不可逆，所以和训练时一样，要在对角线上加一个小量。
3. 原有的坐标保持不动。式 (10.29) 中属于新样本的一项是 $\lVert\boldsymbol z-\sum_jw_j\boldsymbol z_j\rVert^2$，要使它为 0，只需取

$$\boldsymbol z=\sum_jw_j\boldsymbol z_j.$$
"""


# %%
def place(x, X, Z, k=10, reg=1e-3):
    near = np.linalg.norm(X - x, axis=1).argsort()[:k]  # step 1 || 第 1 步
    C = (x - X[near]) @ (x - X[near]).T
    w = np.linalg.solve(C + reg * np.trace(C) * np.eye(k), np.ones(k))  # step 2 || 第 2 步
    w = w / w.sum()
    return w @ Z[near]  # step 3 || 第 3 步


# %%
# sheet and lle are those of exercise 10.7. || sheet 和 lle 沿用习题 10.7 的。
new, Z = shapes.s_curve(40, seed=1, width=5), lle.embedding_
placed = np.array([place(x, sheet.X, Z) for x in new.X])
library = lle.transform(new.X)  # zhou_ch10/methods/lle.py
check(tr("The same as LLE.transform", "与 LLE.transform 一致"), placed, library)
explore.newcomers(sheet, Z, new, placed)

# %% [markdown] tags=["en"]
r"""
Each new sample lands among old ones of its own colour. To put a number on that, find the linear map and shift that best take the old coordinates to their true places on the flat sheet, and see whether it serves the new ones as well. For scale, the sheet is 5 wide.
"""

# %% [markdown] tags=["zh"]
r"""
每个新样本都落在了与它同色的旧样本中间。还可以定量地检验：先找一个线性变换加平移，把旧样本的坐标尽量对到它们在平放纸面上的真实位置，再看它对新样本是否同样适用。作为参照，纸宽是 5。
"""

# %%
from sklearn.linear_model import LinearRegression

to_sheet = LinearRegression().fit(Z, sheet.flat)
for name, found, true in [
    (tr("old", "旧样本"), Z, sheet.flat),
    (tr("new", "新样本"), placed, new.flat),
]:
    miss = np.linalg.norm(to_sheet.predict(found) - true, axis=1).mean()
    print(name, tr("mean miss:", "平均偏差："), f"{miss:.2f}")

# %% [markdown] tags=["en"]
r"""
The new samples are placed about as well as the old, with no new eigenproblem. But the rule gives an answer for *any* $\boldsymbol x$, even one far from the sheet, where the weights mean nothing. Distrust it when the nearest neighbour is much farther away than is usual in the training set.

## 10.10 A learned distance that is a true metric

> Section 9.3 asks four things of a distance: non-negativity, identity, symmetry and the triangle inequality. How can metric learning be made to deliver all four?

**Take the square root in (10.34), and keep $\mathbf M$ strictly positive definite, for instance by learning $\mathbf M=\mathbf P\mathbf P^{\mathrm T}+\epsilon\mathbf I$ with a small fixed $\epsilon>0$.**

Here $\mathbf M$ is the metric matrix; the book uses the same letter for LLE's matrix, which is unrelated. A [positive semi-definite](A_maths.ipynb#Positive-semi-definite-matrices) $\mathbf M$ can be written $\mathbf L\mathbf L^{\mathrm T}$. So the learned distance is an ordinary length, taken after a linear map:

$$\operatorname{dist}(\boldsymbol x_i,\boldsymbol x_j)=\sqrt{(\boldsymbol x_i-\boldsymbol x_j)^{\mathrm T}\mathbf M(\boldsymbol x_i-\boldsymbol x_j)}=\lVert\mathbf L^{\mathrm T}(\boldsymbol x_i-\boldsymbol x_j)\rVert$$

1. **Non-negativity.** A length is never negative.
2. **Symmetry.** Swapping $\boldsymbol x_i$ and $\boldsymbol x_j$ reverses the vector, and leaves its length alone.
3. **The triangle inequality.** $\mathbf L^{\mathrm T}(\boldsymbol x_i-\boldsymbol x_l)=\mathbf L^{\mathrm T}(\boldsymbol x_i-\boldsymbol x_j)+\mathbf L^{\mathrm T}(\boldsymbol x_j-\boldsymbol x_l)$, and a sum of two vectors is no longer than their lengths together. This needs the root: for the points 0, 1 and 2 on a line, *squared* distances give $4>1+1$.
4. **Identity:** the distance is 0 only when $\boldsymbol x_i=\boldsymbol x_j$. This can fail. With $\mathbf P=(2;1)$ and $\mathbf M=\mathbf P\mathbf P^{\mathrm T}$, the points $(0;0)$ and $(1;-2)$ are at distance 0. Adding $\epsilon\mathbf I$ mends it, since for $\boldsymbol u=\boldsymbol x_i-\boldsymbol x_j\ne\mathbf 0$,

$$\boldsymbol u^{\mathrm T}(\mathbf P\mathbf P^{\mathrm T}+\epsilon\mathbf I)\boldsymbol u=\lVert\mathbf P^{\mathrm T}\boldsymbol u\rVert^2+\epsilon\lVert\boldsymbol u\rVert^2>0.$$

The picture shades all points within distance 1 of the origin. With $\epsilon=0$ they form an endless strip; any $\epsilon>0$ closes it. After it we test the four properties on a grid that includes those two points. With `eps = 0` there, the first check would fail. Without `np.sqrt`, the last one would.
"""

# %% [markdown] tags=["zh"]
r"""
新样本的位置与旧样本差不多一样准，而且不必重新做特征值分解。不过，这个办法对**任何** $\boldsymbol x$ 都会给出结果，哪怕它远离曲面，权重已经毫无意义。如果新样本到最近邻的距离比训练集中的一般情形大得多，就不要轻信。

## 10.10 让学到的距离成为真正的度量

> 9.3 节要求距离满足四条性质：非负性、同一性、对称性和直递性（三角不等式）。怎样保证度量学习得到的距离四条都满足？

**对式 (10.34) 开平方，并让 $\mathbf M$ 严格正定，例如固定一个很小的 $\epsilon>0$，学习 $\mathbf M=\mathbf P\mathbf P^{\mathrm T}+\epsilon\mathbf I$。**

这里的 $\mathbf M$ 是度量矩阵，书中 LLE 的矩阵也用这个字母，但两者无关。[半正定](A_maths.ipynb#半正定矩阵)的 $\mathbf M$ 可以写成 $\mathbf L\mathbf L^{\mathrm T}$，所以学到的距离就是线性变换之后的普通长度：

$$\operatorname{dist}(\boldsymbol x_i,\boldsymbol x_j)=\sqrt{(\boldsymbol x_i-\boldsymbol x_j)^{\mathrm T}\mathbf M(\boldsymbol x_i-\boldsymbol x_j)}=\lVert\mathbf L^{\mathrm T}(\boldsymbol x_i-\boldsymbol x_j)\rVert$$

1. **非负性。** 长度不会是负数。
2. **对称性。** 交换 $\boldsymbol x_i$ 和 $\boldsymbol x_j$，向量只是掉了个头，长度不变。
3. **直递性。** $\mathbf L^{\mathrm T}(\boldsymbol x_i-\boldsymbol x_l)=\mathbf L^{\mathrm T}(\boldsymbol x_i-\boldsymbol x_j)+\mathbf L^{\mathrm T}(\boldsymbol x_j-\boldsymbol x_l)$，而两个向量之和的长度不超过各自长度之和。这里必须开平方：对直线上的 0、1、2 三点，距离的**平方**给出 $4>1+1$。
4. **同一性**，即只有 $\boldsymbol x_i=\boldsymbol x_j$ 时距离才为 0。这一条可能不成立：取 $\mathbf P=(2;1)$，$\mathbf M=\mathbf P\mathbf P^{\mathrm T}$，则 $(0;0)$ 与 $(1;-2)$ 的距离是 0。加上 $\epsilon\mathbf I$ 就能补救，因为只要 $\boldsymbol u=\boldsymbol x_i-\boldsymbol x_j\ne\mathbf 0$，就有

$$\boldsymbol u^{\mathrm T}(\mathbf P\mathbf P^{\mathrm T}+\epsilon\mathbf I)\boldsymbol u=\lVert\mathbf P^{\mathrm T}\boldsymbol u\rVert^2+\epsilon\lVert\boldsymbol u\rVert^2>0.$$

图中的阴影是与原点的距离不超过 1 的所有点。$\epsilon=0$ 时它是一条无限长的带子，只要 $\epsilon>0$，两头就封上了。随后在一组包含上述两点的格点上检验四条性质；把那里改成 `eps = 0`，第一条验算就通不过了；去掉 `np.sqrt`，通不过的则是最后一条。
"""

# %%
P = np.array([[2], [1]])
metrics = {f"M = PPᵀ + {eps} I": P @ P.T + eps * np.eye(2) for eps in (0, 0.1, 1)}
explore.unit_balls(metrics, np.array([1, -2]))

# %%
from itertools import permutations, product

eps = 0.1
grid = np.array(list(product([-1, 0, 1], [-2, -1, 0, 1])))  # 12 points || 12 个格点
M = P @ P.T + eps * np.eye(2)
D = np.array([[np.sqrt((a - b) @ M @ (a - b)) for b in grid] for a in grid])
check(
    tr("Zero only from a point to itself, else positive", "只有到自己的距离为 0，其余都为正"),
    np.sign(D),
    1 - np.eye(12),
)
check(tr("Symmetry", "对称性"), D, D.T)
i, via, j = np.transpose(list(permutations(range(12), 3)))  # every triple || 所有三点组合
check_at_most(tr("No detour is shorter", "绕道不会更近"), D[i, j], D[i, via] + D[via, j])

# %% [markdown] tags=["en"]
r"""
There is a price. A positive definite $\mathbf M$ has full rank, so it drops no dimension. **A metric that reduces the dimension must put some different points at distance 0.** It keeps the other three properties, and is called a *pseudo-metric*. For kNN that is usually all that we need.

Our `NCA(n_components=2)` learns such a pseudo-metric. `MMC()`, in `zhou_ch10/methods/mmc.py`, uses the remedy above: when it finds an $\mathbf M$ that all but ignores some direction, it adds the Euclidean metric.
"""

# %% [markdown] tags=["zh"]
r"""
这是有代价的：正定的 $\mathbf M$ 是满秩的，一维也降不了。**要降维，就必然有一些不同的点距离为 0。** 这样的距离仍满足其余三条性质，称为**伪度量**（pseudo-metric）。对 k 近邻来说，通常这就够用了。

本课程的 `NCA(n_components=2)` 学到的就是伪度量。`MMC()`（见 `zhou_ch10/methods/mmc.py`）则用了上面的补救办法：一旦学到的 $\mathbf M$ 几乎忽略了某个方向，就再加上一份欧氏度量。
"""
