# topic: Metric learning || 度量学习
# figure: Training()

# %% [markdown] tags=["en"]
r"""
# Can the distance itself be learned?

**Yes: write the distance with a matrix of adjustable numbers, and adjust them until samples that belong together are near each other.** This is metric learning, and it comes to the same thing as learning a linear map and then measuring with an ordinary ruler.

This is section 10.6 of the book. You will be able to

- read the matrix $\mathbf M$ of (10.32)–(10.34) as an ellipse, and as a map $\mathbf P$;
- say what the classical Mahalanobis distance is, and what it leaves out;
- derive neighbourhood components analysis, (10.35)–(10.38), and watch it learn;
- learn a distance from "these two are alike, those two are not", (10.39).
"""

# %% [markdown] tags=["zh"]
r"""
# 距离本身也能学吗？

**能。给距离公式装上一个可调的矩阵，一直调到该近的样本都靠近为止。** 这就是度量学习（metric learning），它等价于先学一个线性变换，再用普通的尺子去量。

本课对应书中 10.6 节。学完后你将能够：

- 把式 (10.32)–(10.34) 中的矩阵 $\mathbf M$ 看成一个椭圆，也看成一个变换 $\mathbf P$；
- 说清经典的马氏距离是什么，它还缺什么；
- 推导近邻成分分析，即式 (10.35)–(10.38)，并看着它一步步学习；
- 只凭“这两个像，那两个不像”学出一个距离，即式 (10.39)。
"""

# %% tags=["setup"]
import numpy as np

from zhou_ch10 import demo, start_lesson
from zhou_ch10.explorers import metric as explore
from zhou_ch10.language import tr
from zhou_ch10.study import grade, practise, walkthrough, worked

start_lesson(tr("en", "zh"))

# %% [markdown] tags=["en"]
r"""
## Four melons

Melons 1 and 2 are of one variety, and melons 3 and 4 of another. Which is the nearest neighbour of melon 1? We shall follow these four, by hand, through the whole lesson.

| Melon $j$ | Weight (kg) | Volume (litres) | $\boldsymbol x_{1j}=\boldsymbol x_1-\boldsymbol x_j$ |
|---|---|---|---|
| 1 | 7 | 7 | |
| 2 | 9 | 9 | $(-2;\,-2)$ |
| 3 | 8 | 6 | $(-1;\,1)$ |
| 4 | 7 | 9 | $(0;\,-2)$ |

The last column is the **difference vector**. As in the book, semicolons stack numbers into a column.
"""

# %% [markdown] tags=["zh"]
r"""
## 四个西瓜

1、2 号瓜是一个品种，3、4 号瓜是另一个品种。1 号瓜的最近邻是谁？这四个瓜会陪我们走完整节课，每一步都能手算。

| 编号 $j$ | 重量（千克） | 体积（升） | $\boldsymbol x_{1j}=\boldsymbol x_1-\boldsymbol x_j$ |
|---|---|---|---|
| 1 | 7 | 7 | |
| 2 | 9 | 9 | $(-2;\,-2)$ |
| 3 | 8 | 6 | $(-1;\,1)$ |
| 4 | 7 | 9 | $(0;\,-2)$ |

最后一列叫**差向量**。和书中一样，用分号隔开表示竖着排成一列。
"""

# %% [markdown] tags=["lecture"] minutes={"90": 1}
r"""
## Four melons || ## 四个西瓜

| Melon | 1 | 2 | 3 | 4 |
|---|---|---|---|---|
| Variety | A | A | B | B |
| Weight (kg) | 7 | 9 | 8 | 7 |
| Volume (litres) | 7 | 9 | 6 | 9 |
|| | 编号 | 1 | 2 | 3 | 4 |
|---|---|---|---|---|
| 品种 | 甲 | 甲 | 乙 | 乙 |
| 重量（千克） | 7 | 9 | 8 | 7 |
| 体积（升） | 7 | 9 | 6 | 9 |

**Which is the nearest neighbour of melon 1?** Is it of the same variety?
|| **1 号瓜的最近邻是谁？** 和它是同一个品种吗？

notes: It is melon 3, of the other variety, while melon 2 is the farthest. The derivation changes the distance until melon 2 is the nearest.
|| 最近的是另一个品种的 3 号瓜，同品种的 2 号瓜反而最远。接下来的推导一步步改造距离，直到 2 号瓜成为最近邻。
"""

# %% [markdown] tags=["symbols"]
r"""
$\boldsymbol x_i$ | sample $i$, with $d$ attributes || 第 $i$ 个样本，有 $d$ 个属性 | $d\times1$
$\boldsymbol x_{ij}$ | short for $\boldsymbol x_i-\boldsymbol x_j$ || 差向量 $\boldsymbol x_i-\boldsymbol x_j$ 的简写 | $d\times1$
$dist_{ij,k}$ | how far they differ in attribute $k$ || 两者在第 $k$ 个属性上的距离
$\mathbf W$ | the weights $w_k$, on a diagonal || 权重 $w_k$ 排成的对角矩阵 | $d\times d$
$\mathbf M$ | the metric matrix (not LLE's) || 度量矩阵（与 LLE 的无关） | $d\times d$
$\lambda_k$, $\boldsymbol v_k$ | the $k$-th eigenvalue and eigenvector of $\mathbf M$ || $\mathbf M$ 的第 $k$ 个特征值、特征向量 | $\boldsymbol v_k$: $d\times1$
$\mathbf P$ | a linear map, $\boldsymbol z_i=\mathbf P^{\mathrm T}\boldsymbol x_i$ || 线性变换，$\boldsymbol z_i=\mathbf P^{\mathrm T}\boldsymbol x_i$ | $d\times d'$
"""

# %% minutes={"90": 5}
walkthrough("mahalanobis")

# %% [markdown] tags=["step"]
r"""
### Step 1. The ordinary ruler || 第 1 步：欧氏距离

rule: The **Euclidean distance** is the difference vector's length, $\lVert\cdot\rVert_2$. Its square adds up the squared differences in all $d$ attributes.
|| **欧氏距离**就是普通的尺子，即差向量的长度 $\lVert\cdot\rVert_2$，它的平方等于各属性之差的平方和。
$$\operatorname{dist}_{\mathrm{ed}}^2(\boldsymbol x_i,\boldsymbol x_j)=\lVert\boldsymbol x_{ij}\rVert_2^2=\new{dist_{ij,1}^2+\dots+dist_{ij,d}^2}\tag{10.32}$$
pencil: In squared distance from melon 1, melon 3 is at 2 and melon 4 at 4. Melon 2, of the same variety, is farthest: || 从 1 号瓜量起，距离的平方到 3 号瓜是 2，到 4 号瓜是 4；同品种的 2 号反倒最远：
$$\lVert\boldsymbol x_{12}\rVert_2^2=2^2+2^2=8$$
note: The formula has nothing that we could adjust to put that right.
|| 想纠正也无从下手，因为公式里没有任何可调的参数。
"""

# %% [markdown] tags=["step"]
r"""
### Step 2. Give each attribute a weight || 第 2 步：给属性加权

rule: Perhaps one attribute matters more. Multiply each square by a **weight** $w_k\ge0$. With the weights on the diagonal of a matrix $\mathbf W$, the sum is row × matrix × column.
|| 也许有的属性更重要，那就给每个平方项乘上**属性权重** $w_k\ge0$。把权重放在矩阵 $\mathbf W$ 的对角线上，这个和就是“行向量 × 矩阵 × 列向量”。
$$\operatorname{dist}_{\mathrm{wed}}^2(\boldsymbol x_i,\boldsymbol x_j)=\sum_{k=1}^d\new{w_k}\,dist_{ij,k}^2=\new{\boldsymbol x_{ij}^{\mathrm T}\mathbf W\boldsymbol x_{ij}}\tag{10.33}$$
pencil: With weights 4 and 1, melon 3 is at 5 and melon 4 at 4. Melon 2 is still farthest: || 权重取 4 和 1，到 3 号瓜是 5，到 4 号瓜是 4，2 号仍然最远：
$$\boldsymbol x_{12}^{\mathrm T}\mathbf W\boldsymbol x_{12}=\begin{pmatrix}-2&-2\end{pmatrix}\begin{pmatrix}4&0\\0&1\end{pmatrix}\begin{pmatrix}-2\\-2\end{pmatrix}=20$$
why: Read from the right. $\mathbf W$ multiplies each difference by its weight; the row in front multiplies by the difference again, and adds up. The shapes are $(1\times d)(d\times d)(d\times1)$, a single number. (The book also has $\lVert\boldsymbol x_i-\boldsymbol x_j\rVert_2^2$ in this chain, which holds only if every weight is 1.)
|| 从右往左读：$\mathbf W$ 先给每个差乘上权重，前面的行向量再乘一次差并求和。形状是 $(1\times d)(d\times d)(d\times1)$，结果是一个数。（书中这串等式里还夹着 $\lVert\boldsymbol x_i-\boldsymbol x_j\rVert_2^2$，那只在权重全为 1 时才成立。）
note: **No weights can make melon 2 nearest.** It is at $4w_1+4w_2$, always four times melon 3's $w_1+w_2$.
|| **权重怎么取，都轮不到 2 号最近**：它是 $4w_1+4w_2$，永远是 3 号的 $w_1+w_2$ 的四倍。
"""

# %% [markdown] tags=["step"]
r"""
### Step 3. Let the attributes work together || 第 3 步：考虑属性之间的相关性

rule: Melon 2 is *both* heavier and bigger than melon 1. Squares cannot see that, but a product can. So fill in the rest of the matrix: the **metric matrix** $\mathbf M$ gives the **Mahalanobis distance**, $\lVert\cdot\rVert_{\mathbf M}$ for short.
|| 从 1 号瓜到 2 号瓜，重量和体积是**一起**变大的。平方项看不出这一点，乘积却看得出。那就把矩阵的其余位置也填上，得到**度量矩阵** $\mathbf M$ 和**马氏距离**（Mahalanobis distance），简记为 $\lVert\cdot\rVert_{\mathbf M}$。
$$\operatorname{dist}_{\mathrm{mah}}^2(\boldsymbol x_i,\boldsymbol x_j)=\boldsymbol x_{ij}^{\mathrm T}\new{\mathbf M}\boldsymbol x_{ij}=\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2\tag{10.34}$$
pencil: This $\mathbf M$ gives $5a^2+5b^2-8ab$ for a difference vector $(a;b)$. Melon 3 is at 18 and melon 4 at 20, so **melon 2 is nearest at last**: || 取下面的 $\mathbf M$，差向量 $(a;b)$ 对应的就是 $5a^2+5b^2-8ab$。到 3 号瓜是 18，到 4 号瓜是 20，**终于是 2 号最近了**：
$$\mathbf M=\begin{pmatrix}5&-4\\-4&5\end{pmatrix}\qquad\lVert\boldsymbol x_{12}\rVert_{\mathbf M}^2=20+20-32=8$$
why: Multiply out for a difference vector $(a;b)$. The entries off the diagonal give the cross term $-8ab$, which shortens the distance if $a$ and $b$ have the same sign, and lengthens it otherwise.
|| 设差向量为 $(a;b)$，乘开看看。对角线以外的元素给出了交叉项 $-8ab$：$a$、$b$ 同号时它缩短距离，异号时拉长距离。
$$\begin{pmatrix}a&b\end{pmatrix}\mathbf M\begin{pmatrix}a\\b\end{pmatrix}=\begin{pmatrix}a&b\end{pmatrix}\begin{pmatrix}5a-4b\\-4a+5b\end{pmatrix}=5a^2+5b^2-8ab$$
"""

# %%
melons = np.array([[7, 9, 8, 7], [7, 9, 6, 9]])  # one column per melon || 每列是一个瓜
W, M = np.diag([4, 1]), np.array([[5, -4], [-4, 5]])
explore.four_melons(melons, {"I": np.eye(2), "W": W, "M": M})

# %% [markdown] tags=["en"]
r"""
Each grey outline joins the points that are equally far from melon 1. The identity matrix $\mathbf I$, which is the ordinary ruler, gives a circle. Weights stretch it along an axis. A full $\mathbf M$ can also tilt it. **A metric is an ellipse**, and its long direction is the one in which differences count least.

## Shape the ellipse yourself

To score a metric, hide each sample's label in turn and guess it from the nearest *other* sample. The share guessed right is the **leave-one-out accuracy** of [1NN](01_knn.ipynb). <span data-site="Turn the ellipse on the left with the slider,">Drag the tip of the ellipse on the left,</span> and read its score on the right.
"""

# %% [markdown] tags=["zh"]
r"""
灰色轮廓上的点到 1 号瓜一样远。单位矩阵 $\mathbf I$ 就是普通的尺子，画出来是圆；加权能把圆沿坐标轴拉长；完整的 $\mathbf M$ 还能让它斜过来。**一个度量就是一个椭圆**，沿长轴方向的差别最不要紧。

## 调整椭圆，看正确率

怎么给度量打分？轮流遮住每个样本的标记，用离它最近的**另一个**样本来猜。猜对的比例就是 [1NN](01_knn.ipynb) 的**留一法**（leave-one-out）正确率。<span data-site="用滑块转动左图中的椭圆">在左图中拖动椭圆的顶点</span>，在右图中看得分。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Two classes lie in thin, alternating stripes. A metric draws an ellipse of equally distant points. To give each sample a nearest neighbour of its own class, should the ellipse lie along the stripes or across them?

- [x] Along the stripes
- [ ] Across the stripes
- [ ] A circle is best
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 两类样本排成细细的条纹，一条隔一条。度量可以画成一个“等距离”的椭圆。要让每个样本的最近邻都是同类，椭圆应该顺着条纹放，还是横穿条纹？

- [x] 顺着条纹
- [ ] 横穿条纹
- [ ] 还是圆最好
"""

# %% minutes={"90": 2}
explore.Ellipse()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Press *Euclidean*. The circle gets 36% right, worse than a coin: the next stripe is usually closer than the next sample in the same stripe. With *Along the stripes*, the same classifier on the same data gets 99%.
- At 0° and 90°, $\mathbf M$ is diagonal: plain weights. They are enough for upright stripes, and no help with slanted ones.
- The middle panel applies a linear map, which squeezes the whole plane until the ellipse is a circle. The same pairs are joined, and there they are neighbours by the ordinary ruler.
- Press *No ellipse fits*. The stripes run two ways, and whichever half you serve, you fail the other. **One ellipse must serve everywhere**: a metric can stretch and tilt, but never unbend.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 点“欧氏距离”，椭圆成了圆，只猜对 36%，还不如抛硬币：隔壁条纹往往比同一条纹上的下一个样本更近。再点“顺着条纹”，数据没变，分类器没变，正确率却到了 99%。
- 角度为 0° 或 90° 时，$\mathbf M$ 是对角矩阵，也就是单纯加权。对付竖条纹够用，对付斜条纹就无能为力了。
- 中间的图做了一次线性变换，把整个平面挤压到椭圆变成圆为止。连线还是那些连线，但在这幅图里，它们就是普通尺子量出的最近邻。
- 点“顾此失彼”：左右两半的条纹走向不同，只能顾一半。**处处都得用同一个椭圆**，它能拉伸、转向，却不能把弯的变直。
"""

# %% [markdown] tags=["en", "first-look-ends"]
r"""
You know what a metric matrix does. Next: how to choose it, first from the data's spread, then from labels.
"""

# %% [markdown] tags=["zh", "first-look-ends"]
r"""
你已经知道度量矩阵的作用了，下面讲怎样选它：先看数据的散布，再看标记。
"""

# %% [markdown] tags=["en"]
r"""
## A metric is a map

Every metric matrix has a map like the middle panel's. But not every matrix is a metric matrix. It must be symmetric, which loses nothing: the cross term's $-8$ needs only the sum of two mirrored entries. And no squared distance may be negative. Such a matrix is called [positive semi-definite](A_maths.ipynb#Positive-semi-definite-matrices), written $\mathbf M\succeq0$.
"""

# %% [markdown] tags=["zh"]
r"""
## 度量矩阵与线性变换

每个度量矩阵都对应一个线性变换，就像刚才中间那幅图。不过，不是什么矩阵都能当度量矩阵。首先要对称，这并不损失什么，交叉项的 $-8$ 只是两个对称元素之和；其次，距离的平方不能为负。这样的矩阵叫[半正定矩阵](A_maths.ipynb#半正定矩阵)，记作 $\mathbf M\succeq0$。
"""

# %% [markdown] tags=["step"]
r"""
### Step 4. Factor the metric matrix || 第 4 步：分解度量矩阵

rule: $\mathbf M$ is symmetric, so it has an [eigendecomposition](A_maths.ipynb#Eigenvectors-of-a-symmetric-matrix): unit eigenvectors in the columns of $\mathbf V$, and eigenvalues on the diagonal of $\boldsymbol\Lambda$.
|| $\mathbf M$ 是对称的，可以做[特征值分解](A_maths.ipynb#对称矩阵的特征向量)：$\mathbf V$ 的各列是单位特征向量，$\boldsymbol\Lambda$ 的对角线上是特征值。
$$\mathbf M=\new{\mathbf V\boldsymbol\Lambda\mathbf V^{\mathrm T}}$$
pencil: $\mathbf M$ stretches $(1;-1)$ by 9, and leaves $(1;1)$ as it is: || $\mathbf M$ 把 $(1;-1)$ 拉长到 9 倍，而 $(1;1)$ 保持不变：
$$\mathbf V=\frac1{\sqrt2}\begin{pmatrix}1&1\\-1&1\end{pmatrix}\qquad\boldsymbol\Lambda=\begin{pmatrix}9&0\\0&1\end{pmatrix}$$

rule: No eigenvalue is negative, so take their roots, as [MDS](03_mds.ipynb) did, and give one $\boldsymbol\Lambda^{1/2}$ to each side. Call the left half $\mathbf P$.
|| 特征值都不是负数，可以像 [MDS](03_mds.ipynb) 那样开平方，左右各分一个 $\boldsymbol\Lambda^{1/2}$。把左半边记作 $\mathbf P$。
$$\mathbf M=\big(\mathbf V\boldsymbol\Lambda^{1/2}\big)\big(\mathbf V\boldsymbol\Lambda^{1/2}\big)^{\mathrm T}=\new{\mathbf P\mathbf P^{\mathrm T}}$$
pencil: $$\mathbf P=\mathbf V\begin{pmatrix}3&0\\0&1\end{pmatrix}=\frac1{\sqrt2}\begin{pmatrix}3&1\\-3&1\end{pmatrix}$$
why: An eigenvalue is the squared length, under $\mathbf M$, of its eigenvector, so it cannot be negative:
|| 特征值就是对应的特征向量在 $\mathbf M$ 下的长度的平方，所以不会为负：
$$\lambda_k=\boldsymbol v_k^{\mathrm T}\mathbf M\boldsymbol v_k=\lVert\boldsymbol v_k\rVert_{\mathbf M}^2$$
note: The book calls this $\mathbf P$ an orthogonal basis. Its columns are at right angles, but their lengths are $\sqrt{\lambda_k}$, not 1. Those lengths do the stretching.
|| 书中称 $\mathbf P$ 为正交基。它的各列确实两两垂直，但长度是 $\sqrt{\lambda_k}$ 而不是 1，拉伸靠的正是这些长度。
"""

# %% [markdown] tags=["step"]
r"""
### Step 5. Move the factors onto the samples || 第 5 步：化为变换后的欧氏距离

rule: Put $\mathbf P\mathbf P^{\mathrm T}$ into (10.34). The left half is then the transpose of the right half.
|| 把 $\mathbf P\mathbf P^{\mathrm T}$ 代入式 (10.34)，左半边正好是右半边的转置。
$$\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2=\boldsymbol x_{ij}^{\mathrm T}\mathbf P\mathbf P^{\mathrm T}\boldsymbol x_{ij}=\new{\big(\mathbf P^{\mathrm T}\boldsymbol x_{ij}\big)^{\mathrm T}}\big(\mathbf P^{\mathrm T}\boldsymbol x_{ij}\big)$$
why: Transposing a product reverses its order: $(\mathbf A\mathbf B)^{\mathrm T}=\mathbf B^{\mathrm T}\mathbf A^{\mathrm T}$.
|| 乘积转置时要颠倒顺序：$(\mathbf A\mathbf B)^{\mathrm T}=\mathbf B^{\mathrm T}\mathbf A^{\mathrm T}$。

rule: A vector's inner product with itself is its ordinary squared length. Write $\boldsymbol x_{ij}$ out again.
|| 向量与自己的内积，就是它的欧氏长度的平方。再把 $\boldsymbol x_{ij}$ 写回两个样本之差。
$$\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2=\new{\lVert\mathbf P^{\mathrm T}\boldsymbol x_i-\mathbf P^{\mathrm T}\boldsymbol x_j\rVert_2^2}$$
pencil: Melon 3 is at 18, as in step 3: || 到 3 号瓜是 18，与第 3 步一致：
$$\mathbf P^{\mathrm T}\boldsymbol x_{13}=\frac1{\sqrt2}\begin{pmatrix}-6\\0\end{pmatrix}\qquad\lVert\boldsymbol x_{13}\rVert_{\mathbf M}^2=\frac{36}2=18$$
note: **Measuring with $\mathbf M$ is mapping with $\mathbf P^{\mathrm T}$ and then using the ordinary ruler.**
|| **用 $\mathbf M$ 量距离，等于先用 $\mathbf P^{\mathrm T}$ 变换，再用普通的尺子量。**
picture: explore.mapped_melons()
"""

# %% [markdown] tags=["en"]
r"""
Read backwards, this step says that *any* $\mathbf P$ gives a valid $\mathbf M$, because a squared length is never negative. So we can search for $\mathbf P$ freely. If we give it only $d'<d$ columns, $\mathbf M$ has at most $d'$ eigenvalues that are not zero (that count is its **rank**), and each mapped sample has only $d'$ coordinates. **A low-rank metric is a dimension reduction.**

## The classical Mahalanobis distance

Where might $\mathbf M$ come from? The oldest answer, and what a statistician means by "Mahalanobis distance", uses the samples' **covariance matrix** $\boldsymbol\Sigma$ (a capital sigma, not a sum). Its diagonal holds each attribute's variance, and its other entries say how two attributes rise and fall together. Take $\mathbf M=\boldsymbol\Sigma^{-1}$:

$$\operatorname{dist}_{\mathrm{mah}}^2(\boldsymbol x_i,\boldsymbol x_j)=\boldsymbol x_{ij}^{\mathrm T}\boldsymbol\Sigma^{-1}\boldsymbol x_{ij}$$

With one attribute, that is the squared difference over the variance. So **it counts distance in standard deviations**: a difference matters little in a direction in which the samples vary a lot anyway.

Suppose that, over a whole field of melons, weight and volume each have variance $\frac59$, and their covariance is $\frac49$. The inverse is just the $\mathbf M$ that we guessed in step 3:

$$\boldsymbol\Sigma^{-1}=\begin{pmatrix}5/9&4/9\\4/9&5/9\end{pmatrix}^{-1}=\begin{pmatrix}5&-4\\-4&5\end{pmatrix}$$
"""

# %% [markdown] tags=["zh"]
r"""
这一步倒过来也有用：长度的平方不会为负，所以**任意**一个 $\mathbf P$ 都给出合格的 $\mathbf M$，我们可以放开手去找 $\mathbf P$。如果只给它 $d'<d$ 列，$\mathbf M$ 的非零特征值就至多有 $d'$ 个（非零特征值的个数就是它的**秩**），变换后的样本也只有 $d'$ 个坐标。**低秩的度量就是一次降维。**

## 经典的马氏距离

$\mathbf M$ 从哪里来？统计学里说的“马氏距离”，用的是样本的**协方差矩阵** $\boldsymbol\Sigma$（不是求和号）：对角元是各属性的方差，其余元素表示两个属性同涨同落的程度。取 $\mathbf M=\boldsymbol\Sigma^{-1}$：

$$\operatorname{dist}_{\mathrm{mah}}^2(\boldsymbol x_i,\boldsymbol x_j)=\boldsymbol x_{ij}^{\mathrm T}\boldsymbol\Sigma^{-1}\boldsymbol x_{ij}$$

只有一个属性时，这就是差的平方除以方差。所以**它以标准差为单位量距离**：样本本来就散得很开的方向上，差一点不算什么。

假设整片瓜田里，重量和体积的方差都是 $\frac59$，协方差是 $\frac49$。求逆，恰好是第 3 步猜的 $\mathbf M$：

$$\boldsymbol\Sigma^{-1}=\begin{pmatrix}5/9&4/9\\4/9&5/9\end{pmatrix}^{-1}=\begin{pmatrix}5&-4\\-4&5\end{pmatrix}$$
"""

# %%
explore.whitened_field()

# %% [markdown] tags=["en"]
r"""
In the picture, A is just a large melon, but B is oddly heavy for its volume, and this distance puts it three times as far from the mean. The ellipse has the shape of the cloud. Its map makes the cloud round, with variance 1 in every direction, which is called **whitening**. So this distance does not depend on the units, and does not count correlated attributes twice. But $\boldsymbol\Sigma$ must have an inverse, and it knows no labels: it magnifies a thin direction whether that holds the classes or only noise. Metric learning lets the labels choose.

## Let the neighbours vote softly

With a dozen attributes nobody can drag an ellipse. Let the computer nudge $\mathbf P$, so that the leave-one-out accuracy rises. But that score moves in jumps: a tiny change in $\mathbf P$ changes nobody's nearest neighbour, so it gives no hint of which way is up. **Neighbourhood components analysis (NCA)** smooths it, with a **soft vote** in which every sample has a share.
"""

# %% [markdown] tags=["zh"]
r"""
图中的 A 瓜只是个头大，B 瓜却重得与体积不相称。按这种距离，B 离均值是 A 的三倍远。椭圆的形状与数据一致，对应的变换把数据变圆，各方向的方差都是 1，这叫**白化**（whitening）。所以这种距离与单位无关，也不会把相关的属性重复计算。但它要求 $\boldsymbol\Sigma$ 可逆，而且不看标记：散布小的方向一律放大，不管那里是类别差异还是噪声。度量学习则让标记来决定。

## 让近邻按概率投票

属性一多，椭圆就没法用手拖了。我们希望计算机一点一点地调 $\mathbf P$，让留一法正确率往上爬。可是正确率是跳着变的：稍微动一下 $\mathbf P$，谁的最近邻都没换，也就看不出该往哪边走。**近邻成分分析**（neighbourhood components analysis，NCA）改用**概率投票法**，让每个样本都分到一份票，正确率就变光滑了。
"""

# %% [markdown] tags=["symbols"]
r"""
$m$ | the number of samples || 样本数
$\boldsymbol x_{ij}$ | short for $\boldsymbol x_i-\boldsymbol x_j$ || 差向量 $\boldsymbol x_i-\boldsymbol x_j$ 的简写 | $d\times1$
$\mathbf P$ | the map to be learned; $\mathbf M=\mathbf P\mathbf P^{\mathrm T}$ || 要学的变换，$\mathbf M=\mathbf P\mathbf P^{\mathrm T}$ | $d\times d'$
$q_{ij}$ | the squared distance under $\mathbf M$ || $\mathbf M$ 下距离的平方
$p_{ij}$ | $j$'s share of the vote on $i$ || 给 $i$ 分类时 $j$ 所占的份额
$\Omega_i$ | the other samples of $i$'s class || 与 $i$ 同类的其他样本的下标
$p_i$ | the chance that $i$ is classified rightly || $i$ 被分对的概率
$s$ | the melons start at $\mathbf P=s\mathbf I$ || 西瓜的例子从 $\mathbf P=s\mathbf I$ 出发
"""

# %%
walkthrough("nca")

# %% [markdown] tags=["step"]
r"""
### Step 6. Share out the vote || 第 6 步：概率投票

rule: Call a squared distance $q_{ij}$. By step 5 it depends on $\mathbf P$. Its exponential $e^{-q_{ij}}$, also written $\exp(-q_{ij})$, will measure closeness: 1 at distance 0, and nearly 0 far away.
|| 把距离的平方记作 $q_{ij}$，由第 5 步，它取决于 $\mathbf P$。我们用 $e^{-q_{ij}}$（也写作 $\exp(-q_{ij})$）衡量两个样本有多近：距离为 0 时它是 1，远了就趋于 0。
$$q_{ij}=\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2=\new{\lVert\mathbf P^{\mathrm T}\boldsymbol x_{ij}\rVert_2^2}$$
pencil: Start from $\mathbf P=s\mathbf I$, which multiplies step 1's squares by $s^2$. As $e^{-\ln2}=1/2$, picking $s^2=\frac12\ln2$ gives fractions: || 从 $\mathbf P=s\mathbf I$ 学起，即把第 1 步的平方都乘以 $s^2$。因为 $e^{-\ln2}=1/2$，取 $s^2=\frac12\ln2$ 最好算：
$$q_{12}=8s^2=4\ln2\qquad e^{-q_{12}}=\tfrac1{16}$$

rule: Do not let the nearest sample decide the class of $i$ alone. Give every *other* sample $j$ a share of the vote: its closeness, divided by the total.
|| 给 $i$ 分类时，不再由最近的样本说了算，而是把一票分给**其余**所有样本：各自的 $e^{-q_{ij}}$ 除以总和，就是它的份额。
$$p_{ij}=\new{\frac{\exp\big(-\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2\big)}{\sum_{l\ne i}\exp\big(-\lVert\boldsymbol x_{il}\rVert_{\mathbf M}^2\big)}}\qquad p_{ii}=0\tag{10.35}$$
pencil: In the same way, $e^{-q_{13}}=1/2$ and $e^{-q_{14}}=1/4$: || 同样算出 $e^{-q_{13}}=1/2$，$e^{-q_{14}}=1/4$：
$$p_{12}=\frac{1/16}{1/16+1/2+1/4}=\frac1{13}\qquad p_{13}=\frac8{13}\qquad p_{14}=\frac4{13}$$
why: Dividing by the total makes the shares add up to 1. So $p_{ij}$ is a probability: that of picking $j$, if $i$ picks one neighbour at random and prefers near ones.
|| 除以总和，各份加起来就是 1。所以 $p_{ij}$ 是一个概率：让 $i$ 随机挑一个邻居，越近越容易挑中，挑中 $j$ 的概率就是它。
note: The book does not print $l\ne i$ and $p_{ii}=0$, but **a sample must not vote for itself.** Otherwise just magnifying $\mathbf P$ would [score nearly 100% on any labels](#The-first-trap:-a-sample-must-not-vote-for-itself).
|| 书上没有写 $l\ne i$ 和 $p_{ii}=0$，但**样本不能给自己投票。** 否则只要把 $\mathbf P$ 放大，[什么标记都能接近满分](#第一个坑：样本不能给自己投票)。
picture: explore.melon_votes()
"""

# %% [markdown] tags=["step"]
r"""
### Step 7. Count the right votes || 第 7 步：计算留一法得分

rule: The samples of $i$'s own class vote rightly. Their shares add up to the chance that $i$ is classified rightly.
|| 与 $i$ 同类的样本投的是对的票。把它们的份额加起来，就是 $i$ 被分对的概率。
$$p_i=\new{\sum_{j\in\Omega_i}p_{ij}}\tag{10.36}$$
pencil: Melon 1 has one classmate: || 1 号瓜只有一个同类：
$$p_1=p_{12}=\tfrac1{13}$$

rule: Add over all the samples. This is the leave-one-out score, made smooth.
|| 再对所有样本求和，就是留一法的得分，而且它随 $\mathbf P$ 光滑地变化。
$$\sum_{i=1}^m p_i=\new{\sum_{i=1}^m}\sum_{j\in\Omega_i}p_{ij}\tag{10.37}$$
pencil: The picture boxes each melon's $p_i$. Out of 4, a poor start: || 图中框出了每个瓜的 $p_i$。满分是 4，起点很低：
$$\sum_{i=1}^m p_i=\tfrac1{13}+\tfrac2{11}+\tfrac1{18}+\tfrac1{17}\approx0.37$$
picture: explore.melon_votes()

rule: Put in (10.35), writing its distances with $\mathbf P$. To maximise a score is to minimise 1 minus it.
|| 代入式 (10.35)，距离改用 $\mathbf P$ 表示。让得分最大，就是让“1 减得分”最小。
$$\min_{\mathbf P}\;1-\sum_{i=1}^m\sum_{j\in\Omega_i}\new{\frac{\exp\big(-\lVert\mathbf P^{\mathrm T}\boldsymbol x_{ij}\rVert_2^2\big)}{\sum_{l\ne i}\exp\big(-\lVert\mathbf P^{\mathrm T}\boldsymbol x_{il}\rVert_2^2\big)}}\tag{10.38}$$
pencil: $$1-\sum_{i=1}^m p_i\approx0.63$$
note: (10.37) is a count between 0 and $m$, not a rate, so on real data (10.38) is usually negative. Dividing by $m$ gives the **mean $p_i$**, which reads as an accuracy and is best at the same $\mathbf P$.
|| 式 (10.37) 是 0 到 $m$ 之间的“个数”，不是比率，所以在真实数据上式 (10.38) 通常是负的。除以 $m$ 得到 **$p_i$ 的均值**，它才能当正确率来读，而最优的 $\mathbf P$ 不变。
"""

# %% [markdown] tags=["en"]
r"""
## The first trap: a sample must not vote for itself

**Optional.** What the printed formula scores on random labels.

As printed, the sums include the sample itself, at distance 0. Take 100 points whose labels are **coin tosses**, where no honest score can be far from 50%. We only magnify the space: $\mathbf P=s\mathbf I$.
"""

# %% [markdown] tags=["zh"]
r"""
## 第一个坑：样本不能给自己投票

**选读。** 照书上的公式，随机的标记能得多少分。

照书上的写法，求和时样本自己也算在内，距离为 0。取 100 个点，标记全靠**抛硬币**决定，不作弊的话，得分应该在 50% 上下。我们什么也不学，只把空间放大：$\mathbf P=s\mathbf I$。
"""

# %%
from scipy.spatial.distance import cdist
from scipy.special import softmax

rng = np.random.default_rng(0)
points, coins = rng.standard_normal((2, 100)), rng.integers(2, size=100)
same_coin = coins[:, None] == coins
print(tr("  s      own vote   no own vote", "  s     含自己的票    不含自己的票"))
for s in (1, 10, 100):
    squares = cdist(s * points.T, s * points.T) ** 2
    with_own = np.sum(softmax(-squares, axis=1) * same_coin) / 100
    np.fill_diagonal(squares, np.inf)
    without = np.sum(softmax(-squares, axis=1) * same_coin) / 100
    print(f"{s:>3}  {with_own:>12.0%}  {without:>12.0%}")

# %% [markdown] tags=["en"]
r"""
A nearly perfect score on random labels. Magnifying pushes everyone else away, until each sample hears only itself, and it always agrees with itself. An optimiser would take this free gift and learn nothing. **Leave-one-out must leave the one out.**

## The gradient of NCA's score

**Optional.** Steps 8 to 10: which way is uphill, which the book does not give.

The **gradient** of a score, written $\nabla$, is a table with the shape of $\mathbf P$. Each entry says how fast the score rises as that entry of $\mathbf P$ rises. The chain is $\mathbf P\to q_{ij}\to p_{ij}\to p_i$, and we take a link at a time.
"""

# %% [markdown] tags=["zh"]
r"""
标记是随机的，居然几乎得了满分。空间一放大，别的样本都被推远，每个样本只听得见自己的声音，而自己当然和自己同类。优化算法一定会捡这个便宜，结果什么也没学到。**留一法，就得真把那一个留出去。**

## 推导 NCA 的梯度

**选读。** 第 8 至 10 步：书中没有给出的梯度公式。

得分的**梯度**记作 $\nabla$，它是一张与 $\mathbf P$ 同样形状的表，每个元素表示：$\mathbf P$ 的这个元素增大时，得分涨得有多快。影响是沿着 $\mathbf P\to q_{ij}\to p_{ij}\to p_i$ 传过去的，我们一环一环地算。
"""

# %%
walkthrough("nca.gradient")

# %% [markdown] tags=["step"]
r"""
### Step 8. One squared distance || 第 8 步：距离平方的梯度

rule: Differentiate $q_{ij}=\lVert\mathbf P^{\mathrm T}\boldsymbol x_{ij}\rVert_2^2$. For plain numbers, the slope of $(Px)^2$ in $P$ is $2x^2P$, and the [rule for matrices](A_maths.ipynb#Matrix-derivatives) looks the same.
|| 对 $q_{ij}=\lVert\mathbf P^{\mathrm T}\boldsymbol x_{ij}\rVert_2^2$ 求梯度。如果都是普通的数，$(Px)^2$ 对 $P$ 的导数是 $2x^2P$；[矩阵求导的法则](A_maths.ipynb#矩阵求导)形式完全相同。
$$\nabla q_{ij}=\new{2\,\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}\mathbf P}$$
pencil: $$\nabla q_{12}=2s\begin{pmatrix}4&4\\4&4\end{pmatrix}\qquad\nabla q_{13}=2s\begin{pmatrix}1&-1\\-1&1\end{pmatrix}\qquad\nabla q_{14}=2s\begin{pmatrix}0&0\\0&4\end{pmatrix}$$
why: A column times a row, $\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}$, is the **outer product**: the $d\times d$ multiplication table of the vector's entries. Times $\mathbf P$ it is $d\times d'$, as a gradient must be. Moving $\mathbf P$ this way pushes $i$ and $j$ apart.
|| 列向量乘行向量 $\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}$ 叫做**外积**（不是叉乘），是各分量两两相乘的 $d\times d$ 乘法表。再乘 $\mathbf P$ 得到 $d\times d'$，正是梯度应有的形状。让 $\mathbf P$ 朝这个方向动，就会把 $i$ 和 $j$ 推开。
"""

# %% [markdown] tags=["step"]
r"""
### Step 9. One share of the vote || 第 9 步：一个份额的梯度

rule: Take the logarithm of (10.35). A fraction becomes a difference, which is easier to differentiate.
|| 对式 (10.35) 取对数，除法变成减法，求导就容易了。
$$\ln p_{ij}=\new{-q_{ij}-\ln\sum_{l\ne i}e^{-q_{il}}}$$
pencil: $$\ln p_{12}=-4\ln2-\ln\tfrac{13}{16}=\ln\tfrac1{13}$$

rule: Take the gradient of both sides. By the chain rule, $\nabla\ln u=\nabla u/u$ and $\nabla e^{-u}=-e^{-u}\,\nabla u$.
|| 两边求梯度。由链式法则，$\nabla\ln u=\nabla u/u$，$\nabla e^{-u}=-e^{-u}\,\nabla u$。
$$\frac{\nabla p_{ij}}{p_{ij}}=-\nabla q_{ij}+\new{\frac{\sum_{l\ne i}e^{-q_{il}}\,\nabla q_{il}}{\sum_{l\ne i}e^{-q_{il}}}}$$
why: The chain rule multiplies the outer slope by the inner one. The logarithm puts the whole sum underneath. Each exponential brings out a minus sign, which cancels the one before the logarithm:
|| 链式法则就是“外层的导数乘内层的导数”。对数求导，把整个和放到了分母上；每个指数求导又带出一个负号，与对数前面的负号抵消：
$$\nabla\sum_{l\ne i}e^{-q_{il}}=-\sum_{l\ne i}e^{-q_{il}}\,\nabla q_{il}$$

rule: Each $e^{-q_{il}}$, divided by the sum below it, is $p_{il}$ again. As $p_{ii}=0$, we may let $l$ run over all the samples.
|| 每个 $e^{-q_{il}}$ 除以分母，恰好又是 $p_{il}$。因为 $p_{ii}=0$，不妨让 $l$ 取遍所有样本。
$$\frac{\nabla p_{ij}}{p_{ij}}=-\nabla q_{ij}+\new{\sum_l p_{il}\,\nabla q_{il}}$$
pencil: $$13\,\nabla p_{12}=-\nabla q_{12}+\tfrac1{13}\nabla q_{12}+\tfrac8{13}\nabla q_{13}+\tfrac4{13}\nabla q_{14}$$

rule: Multiply through by $p_{ij}$. So $j$ gains votes when it comes closer, or when its rivals move away.
|| 两边乘以 $p_{ij}$。可见 $j$ 的票要变多，要么自己靠近，要么对手走远。
$$\nabla p_{ij}=\new{p_{ij}}\Big(\sum_l p_{il}\,\nabla q_{il}-\nabla q_{ij}\Big)$$
pencil: $$\nabla p_{12}=\frac{2s}{169}\begin{pmatrix}-40&-56\\-56&-24\end{pmatrix}$$
"""

# %% [markdown] tags=["step"]
r"""
### Step 10. Add them up, and climb || 第 10 步：求和，再做梯度上升

rule: Add over $j\in\Omega_i$. The sum over $l$ is the same each time, and the $p_{ij}$ in front of it add up to $p_i$.
|| 对 $j\in\Omega_i$ 求和。对 $l$ 的那个和每次都一样，它前面的各个 $p_{ij}$ 加起来正是 $p_i$。
$$\nabla p_i=\new{p_i}\sum_l p_{il}\,\nabla q_{il}-\sum_{j\in\Omega_i}p_{ij}\,\nabla q_{ij}$$

rule: Merge the two sums. Rename $l$ as $j$, and let $[j\in\Omega_i]$ be 1 for a classmate and 0 otherwise.
|| 合并两个求和号：把 $l$ 改名为 $j$，并规定 $[j\in\Omega_i]$ 在同类时取 1，否则取 0。
$$\nabla p_i=\sum_j p_{ij}\new{\big(p_i-[j\in\Omega_i]\big)}\,\nabla q_{ij}$$
pencil: Only the classmate has a minus sign: || 只有同类的系数是负的：
$$\nabla p_1=-\tfrac{12}{169}\nabla q_{12}+\tfrac8{169}\nabla q_{13}+\tfrac4{169}\nabla q_{14}$$
why: The bracket switches off the terms that do not belong, so both sums run over every $j$, and share the factor $p_{ij}\,\nabla q_{ij}$.
|| 方括号把不该有的项都变成 0，于是两个和都取遍所有的 $j$，可以提出公因子 $p_{ij}\,\nabla q_{ij}$。
$$\sum_{j\in\Omega_i}p_{ij}\,\nabla q_{ij}=\sum_j p_{ij}\,[j\in\Omega_i]\,\nabla q_{ij}$$
note: A classmate's coefficient is $p_{ij}(p_i-1)$, which is negative. Any other sample's is $p_{ij}\,p_i$, positive. Both fade with $p_{ij}$. **NCA pulls near classmates in, pushes near strangers out, and ignores whatever is far away.**
|| 同类的系数是 $p_{ij}(p_i-1)$，为负；异类的系数是 $p_{ij}\,p_i$，为正。两者都随 $p_{ij}$ 减小而消失。**NCA 把身边的同类拉近，把身边的异类推开，远处的一概不管。**
picture: explore.one_step()

rule: Add over $i$, and put in step 8. This is the gradient of (10.37).
|| 再对 $i$ 求和，代入第 8 步，就得到式 (10.37) 的梯度。
$$\nabla\sum_i p_i=\new{2\sum_i}\sum_j p_{ij}\big(p_i-[j\in\Omega_i]\big)\,\new{\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}\mathbf P}$$
pencil: The same for melons 2, 3 and 4, and all added up: || 对 2、3、4 号瓜照此办理，再相加：
$$\nabla\sum_i p_i\approx\begin{pmatrix}-0.27&-0.70\\-0.70&-1.61\end{pmatrix}$$

rule: **Gradient ascent** adds a small multiple $\eta$ of the gradient to $\mathbf P$, again and again.
|| **梯度上升**就是反复把梯度的 $\eta$ 倍加到 $\mathbf P$ 上，$\eta$ 是一个不大的步长。
$$\mathbf P\leftarrow\mathbf P+\new{\eta\,\nabla\sum_i p_i}$$
pencil: With $\eta=1/4$, one step finds the negative cross terms that we had to guess in step 3: || 取 $\eta=1/4$。第 3 步靠猜才得到的负交叉项，只走一步就出现了：
$$\mathbf P+\tfrac14\nabla\sum_i p_i\approx\begin{pmatrix}0.52&-0.17\\-0.17&0.19\end{pmatrix}$$
picture: explore.one_step()
"""

# %% [markdown] tags=["en"]
r"""
## Watch it learn

Training is a loop: find the small change in $\mathbf P$ that raises the score fastest (the **gradient**), make it, and repeat. Below, $\mathbf P$ has two columns, so that we can see the result, and starts from [PCA](04_pca.ipynb)'s two directions, found once the attributes are on a common scale. Half of the samples are **held out**: NCA never sees them, and each is classified by its nearest training sample.
"""

# %% [markdown] tags=["zh"]
r"""
## NCA 的训练过程

训练就是一个循环：求出让得分涨得最快的方向（即**梯度**），让 $\mathbf P$ 朝它走一步，再来一遍。为了能画出来，下面的 $\mathbf P$ 只有两列，初值是各属性统一尺度后 [PCA](04_pca.ipynb) 的前两个方向。一半样本留作**测试样本**：NCA 从不接触它们，分类时看的是离它们最近的训练样本。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Of 20 attributes, 2 tell the classes apart and 18 are independent noise. Can NCA, which learns a map from the labels, find the two? And if the labels are random, how high can its score on the training samples go?

- [ ] Usually; about chance
- [ ] Seldom; about chance
- [x] Usually; far above chance
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 20 个属性中只有 2 个能区分类别，其余 18 个是相互独立的噪声。NCA 根据标记来学习变换，它找得到这两个吗？如果标记是随机的，它在训练样本上的得分又能有多高？

- [ ] 多半找得到；和瞎猜差不多
- [ ] 多半找不到；和瞎猜差不多
- [x] 多半找得到；远高于瞎猜
"""

# %%
explore.Training()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Press ▶. At iteration 0 the classes are mixed, because PCA looks for spread and the spread here is noise. A few iterations later they have come apart, in the held-out panel too. That is usual, but not certain: on about one data set in ten like this, NCA stops at a poor **local optimum**, from which no small step leads up.
- On *Digits* the training score goes on climbing long after the held-out one has stopped. Those later iterations only fit the training samples.
- *Nothing to learn* has random labels, yet the training score still climbs past 80%, often nearly to 100%, with no self-votes: with 60 attributes, $\mathbf P$ has 120 entries, and can arrange 60 samples almost at will. The held-out panel stays mixed. **Only held-out samples tell you what was learned.**

*Wine and digits: UCI Machine Learning Repository, CC BY 4.0, as shipped with scikit-learn.*

## Build it yourself

You may take the gradient on trust; an [optional section](#The-gradient-of-NCA's-score) derives it. Each pair adds a term $2\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}\mathbf P$, which would push the two apart, times a coefficient: $p_{ij}(p_i-1)$, which is negative, for classmates, and $p_{ij}\,p_i$ otherwise. So NCA **pulls near classmates in, and pushes other near samples out.** The book suggests using a few samples at a time (stochastic gradient descent); we use them all. Samples are **rows** here, so the map is `X @ P`.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 点 ▶ 播放。第 0 轮时各类混在一起，因为 PCA 找的是散得最开的方向，而这里散得最开的是噪声。几轮之后就分开了，测试样本也一样。通常如此，但并不保险：同样的数据重新生成十次，大约有一次 NCA 会停在很差的**局部最优解**上，好比爬上了一座小山头，往哪边走都是下坡。
- 在手写数字上，测试得分早已不动，训练得分却还在涨。后面那些轮只是在迁就训练样本。
- “无中生有”的标记是随机的，可即使不给自己投票，训练得分也能超过 80%，往往还接近 100%：属性有 60 个，$\mathbf P$ 就有 120 个数可调，60 个样本几乎想怎么摆就怎么摆。测试样本则依然混在一起。**学没学到东西，只有测试样本说了算。**

*葡萄酒和手写数字数据来自 UCI 机器学习库（CC BY 4.0），随 scikit-learn 提供。*

## 自己动手实现

梯度的公式可以直接拿来用，推导见[选读小节](#推导-NCA-的梯度)。每对样本贡献一项 $2\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}\mathbf P$（作用是把两者推开），再乘一个系数：同类是负数 $p_{ij}(p_i-1)$，异类是 $p_{ij}\,p_i$。也就是**拉近身边的同类，推开身边的异类。** 书中建议每步只用少数样本（随机梯度下降），这里每步都用全部样本。每**行**一个样本，所以变换写成 `X @ P`。
"""

# %% tags=["textbook"]
from scipy.spatial.distance import cdist
from scipy.special import softmax  # exp, then divide by the sum || 先取 exp，再除以总和


def votes(P, X):
    squares = cdist(X @ P, X @ P) ** 2
    np.fill_diagonal(squares, np.inf)  # exp(-∞) = 0: no own vote || exp(-∞) = 0，即不给自己投票
    return softmax(-squares, axis=1)  # (10.35)


def gradient(P, X, y):
    p = votes(P, X)
    classmate = y[:, None] == y  # are i and j of one class? || i、j 是否同类
    p_i = np.sum(p * classmate, axis=1, keepdims=True)  # (10.36)
    push = (p * (p_i - classmate)).ravel()  # a number for each pair || 每对样本一个系数
    gaps = np.concatenate(X[:, None] - X)  # a row x_ij for each pair || 每对样本一行 x_ij
    total = (push * gaps.T) @ gaps  # the sum of push × x_ij x_ijᵀ || 各 push × x_ij x_ijᵀ 之和
    return 2 * total @ P


def textbook_nca(X, y, steps):
    P = np.eye(X.shape[1])  # start from the ordinary ruler || 从欧氏距离出发
    for _ in range(steps):
        P = P + gradient(P, X, y) / len(X)  # raise the mean p_i || 让 p_i 的均值上升
    return P


# %% [markdown] tags=["en"]
r"""
## Experiment: change what it learns from

Here your `textbook_nca` is on a slider. It learns from 80 made-up melons, measured from the average melon. They differ most in size, but their variety shows in how heavy they are *for* their size. The right panel is scaled to fit.
"""

# %% [markdown] tags=["zh"]
r"""
## 实验：换一换数据和标记

把刚写的 `textbook_nca` 接到滑块上。数据是 80 个虚构的西瓜（已减去均值）：差别最大的是个头，品种却要看“同样的个头谁更重”。右图已缩放到合适的大小。
"""

# %% tags=["experiment"]
rng = np.random.default_rng(0)
variety, size = np.arange(80) % 2, rng.uniform(-2, 2, 80)
heavy = 0.3 * (variety - 0.5)  # how heavy for its size || 同样的个头，偏重多少
field = np.column_stack([size + heavy, size - heavy]) + rng.normal(0, 0.08, (80, 2))


@demo(steps=range(31))
def learn(ax1, ax2, steps=20):
    tr("Melons of two classes, before and after NCA's map.", "两类西瓜在 NCA 变换前后的位置。")
    X, y = field, variety  # ← change this line || ← 改这一行
    P = textbook_nca(X, y, steps)
    Z = X @ P / np.std(X @ P)
    for i, label in enumerate(np.unique(y)):
        ax1.plot(X[y == label, 0], X[y == label, 1], "os^"[i % 3], markersize=4)
        ax2.plot(Z[y == label, 0], Z[y == label, 1], "os^"[i % 3], markersize=4)
    ax1.set(xlabel=tr("weight", "重量"), ylabel=tr("volume", "体积"), aspect="equal")
    ax2.set(xlabel="z₁", ylabel="z₂", xlim=(-3, 3), ylim=(-3, 3), aspect="equal")
    score = np.sum(votes(P, X) * (y[:, None] == y)) / len(X)
    return tr(f"Mean pᵢ: {score:.0%}", f"pᵢ 的均值：{score:.0%}")


# %% [markdown] tags=["en"]
r"""
Step by step the gap between the varieties widens, and size counts for less. <span data-site="In the notebook you can change the right side of the marked line:">Now change the right side of the marked line, and press **Shift+Enter**:</span>

- `field, size > 0` labels the same melons large or small. Now NCA stretches the *other* diagonal: the labels decide what "near" means.
- `field, rng.permutation(variety)` shuffles the labels. The score stays near 50%: four numbers are too few to fit noise.
- `field / 100, variety` only changes the units, and learning stalls. Everyone is near, all votes are equal, and the gradient is nearly 0. **Put the attributes on a sensible scale first.**

## The same in scikit-learn

As units matter, put a `StandardScaler` before scikit-learn's NCA. `zhou_ch10.NCA` takes out the units by itself, and starts from PCA's directions; scikit-learn's picks its start by `init="auto"`. In both, `components_` is $\mathbf P^{\mathrm T}$. For the classical distance, give `cdist` or `KNeighborsClassifier` the metric `"mahalanobis"`, with `VI` $=\boldsymbol\Sigma^{-1}$. Here is NCA on 178 wines of three grape varieties, with 13 measurements each.
"""

# %% [markdown] tags=["zh"]
r"""
品种之间的空隙一步步拉大，个头的差别则越来越不重要。<span data-site="在笔记本里，可以修改标出的那行的等号右边：">再修改标出的那行的等号右边，按 **Shift+Enter**：</span>

- `field, size > 0`：同样的瓜改按大小分类，NCA 拉长的就是**另一条**对角线。什么叫“近”，由标记决定。
- `field, rng.permutation(variety)`：打乱标记，得分停在 50% 上下。只有四个参数，拟合不了噪声。
- `field / 100, variety`：只换单位，就学不动了。人人都很近，票都一样多，梯度几乎是 0。**要先把属性调到合适的尺度。**

## 在 scikit-learn 中怎么用

为了统一尺度，scikit-learn 的 NCA 前面要加 `StandardScaler`，它的初值由 `init="auto"` 决定；`zhou_ch10.NCA` 会自行消去量纲，从 PCA 的方向出发。两者的 `components_` 都是 $\mathbf P^{\mathrm T}$。要用经典的马氏距离，就给 `cdist` 或 `KNeighborsClassifier` 指定 `"mahalanobis"`，并传入 `VI` $=\boldsymbol\Sigma^{-1}$。下面对三个品种的 178 份葡萄酒（各有 13 项指标）做 NCA。
"""

# %%
# Held-out wines, on the two axes that NCA learned || 测试集中的葡萄酒在 NCA 学得的两根轴上的位置
import matplotlib.pyplot as plt
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier, NeighborhoodComponentsAnalysis
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

train, test, y_train, y_test = train_test_split(*load_wine(return_X_y=True), random_state=0)
model = make_pipeline(StandardScaler(), NeighborhoodComponentsAnalysis(2), KNeighborsClassifier(1))
accuracy = model.fit(train, y_train).score(test, y_test)

fig, ax = plt.subplots(figsize=(9, 3))
Z = model[:-1].transform(test)  # all but the classifier || 除分类器以外的各步
ax.scatter(Z[:, 0], Z[:, 1], c=y_test)
ax.set(title=tr(f"Held out: {accuracy:.0%}", f"测试集正确率：{accuracy:.0%}"))
ax.set(xlabel="z₁", ylabel="z₂")
plt.show()

# %% [markdown] tags=["en"]
r"""
One split of so few wines is partly luck: [below](#Four-distances-on-the-wines) we average ten.

## Check every step on untidy numbers

**Optional.** The map, the classical distance, the votes and the gradient, in code.

Tidy numbers can hide a mistake, so we take six samples with three attributes, and a $\mathbf P$ that is not square.
"""

# %% [markdown] tags=["zh"]
r"""
样本这么少，一次划分的得分有运气成分，[后面](#在葡萄酒数据上比较四种距离)会取十次的平均。

## 用代码验算每一步

**选读。** 验算线性变换、经典的马氏距离、投票和梯度。

数字太整齐，错误就容易蒙混过关，所以另取六个样本（各有三个属性）和一个不是方阵的 $\mathbf P$。
"""

# %%
from zhou_ch10.study import check

X = np.array([[4, 6, 3], [5, 8, 2], [6, 5, 5], [7, 7, 4], [5, 9, 4], [8, 6, 2]])  # m × d = 6 × 3
P = np.array([[0.6, 0.1], [-0.2, 0.5], [0.3, -0.4]])  # d × d′ = 3 × 2
M, Z = P @ P.T, X @ P
under_M = cdist(X, X, "mahalanobis", VI=M)
check(tr("M on x = the ruler on z", "用 M 量 x = 用普通的尺子量 z"), under_M, cdist(Z, Z))
check(tr("The rank of M is d′", "M 的秩是 d′"), np.linalg.matrix_rank(M), P.shape[1])

whitening = np.linalg.cholesky(np.linalg.inv(np.cov(X.T)))  # PPᵀ = Σ⁻¹
check(tr("Its map whitens", "Σ⁻¹ 对应的变换是白化"), np.cov((X @ whitening).T), np.eye(3))

p = votes(np.sqrt(np.log(2) / 2) * np.eye(2), melons.T)
check(tr("(10.35), as by hand", "式 (10.35)，与手算一致"), p[0], np.array([0, 1, 8, 4]) / 13)

# %% [markdown] tags=["en"]
r"""
A gradient can also be *measured*, slowly: nudge one entry up and down, and divide the change in the score by the change in the entry. These **finite differences** check our formula on the six samples.
"""

# %% [markdown] tags=["zh"]
r"""
梯度也可以用笨办法**量**出来：把一个元素稍稍调大、再稍稍调小，用得分的变化除以元素的变化。这叫**有限差分**（finite differences）。下面用它在那六个样本上验算我们的公式。
"""

# %%
from zhou_ch10.methods.nca import soft_accuracy


def score(P, X, y):
    return np.sum(votes(P, X) * (y[:, None] == y))  # (10.37)


y = np.array([0, 0, 1, 1, 0, 1])  # the classes of our six samples || 六个样本的类别
measured = np.zeros(P.shape)
for entry in np.ndindex(P.shape):
    nudge = np.zeros(P.shape)
    nudge[entry] = 1e-5
    measured[entry] = (score(P + nudge, X, y) - score(P - nudge, X, y)) / 2e-5
check(tr("The gradient of (10.37)", "式 (10.37) 的梯度"), gradient(P, X, y), measured, 1e-6)

# The course's NCA climbs the same slope, that of the mean p_i. || 本课程的 NCA 爬的是同一个坡：p_i 均值的梯度。
_, slope = soft_accuracy(P, X, y)
check("zhou_ch10", gradient(P, X, y) / len(y), slope)

# %% [markdown] tags=["en"]
r"""
## Four distances on the wines

**Optional.** How much comes from mending the units, and how much from learning.

The wines' measurements are in very different units. The usual remedy is to **standardise**: give every attribute mean 0 and standard deviation 1. The shift changes no distance, so this is just a diagonal $\mathbf P$, chosen without the labels. Do $\boldsymbol\Sigma^{-1}$ or NCA do better?

In each of ten splits, everything is fitted on 70% of the wines and scored on the rest.
"""

# %% [markdown] tags=["zh"]
r"""
## 在葡萄酒数据上比较四种距离

**选读。** 提升有多少来自统一量纲，有多少来自学习。

各项指标单位不同，数值相差悬殊。常见的对策是**标准化**，即把每个属性都调成均值 0、标准差 1。平移不改变距离，所以这其实就是一个对角的 $\mathbf P$，只不过没有参考标记。$\boldsymbol\Sigma^{-1}$ 和 NCA 能更好吗？

划分十次，每次都只用 70% 的样本来拟合，用其余样本打分。
"""

# %%
from zhou_ch10 import NCA, PCA, KNNClassifier


def four_maps(train, y_train):
    return {
        tr("raw attributes", "原始属性"): np.eye(13),
        tr("standardised", "标准化"): np.diag(1 / train.std(axis=0)),
        "M = Σ⁻¹": np.linalg.cholesky(np.linalg.inv(np.cov(train.T))),
        "NCA": NCA().fit(train, y_train).components_.T,
    }


# %%
def held_out(P, split):
    train, test, y_train, y_test = split
    return KNNClassifier(1).fit(train @ P, y_train).score(test @ P, y_test)


wine, scores = load_wine(), {}
for seed in range(10):
    split = train_test_split(wine.data, wine.target, test_size=0.3, random_state=seed)
    train, _, y_train, _ = split
    for name, candidate in four_maps(train, y_train).items():
        scores[name] = scores.get(name, 0) + held_out(candidate, split) / 10
for name, accuracy in scores.items():
    print(f"{accuracy:.0%}  {name}")

# %% [markdown] tags=["en"]
r"""
Most of the gain comes from mending the units. $\boldsymbol\Sigma^{-1}$ gives a little of it back, since it also shrinks the directions in which the varieties differ. Learning adds a point or two, though on a single split it may even lose. The course's `NCA` is in `zhou_ch10/methods/nca.py`.

## Low rank as reduction

**Optional.** NCA against PCA, with few dimensions to spare.

Now give $\mathbf P$ only $d'$ columns. We train on 500 handwritten digits of 64 pixels, and hold out the other 1,297.
"""

# %% [markdown] tags=["zh"]
r"""
大部分提升来自统一量纲。$\boldsymbol\Sigma^{-1}$ 比标准化略差，因为它把区分品种的方向也压缩了。学习能再多一两个百分点，但单看某一次划分，甚至可能更差。本课程的 `NCA` 见 `zhou_ch10/methods/nca.py`。

## 用低秩来降维

**选读。** 只能留几维时，NCA 与 PCA 谁更好。

现在只给 $\mathbf P$ 留 $d'$ 列。手写数字有 64 个像素，我们用 500 张来训练，其余 1297 张用来测试。
"""

# %%
from sklearn.datasets import load_digits

digits = load_digits()
split = train_test_split(digits.data, digits.target, train_size=500, random_state=0)
train, _, y_train, _ = split
ranks = [2, 5, 20]
pca = [held_out(PCA(n).fit(train).components_.T, split) for n in ranks]
nca = [held_out(NCA(n).fit(train, y_train).components_.T, split) for n in ranks]
explore.accuracy_by_rank(ranks, pca, nca, unreduced=held_out(np.eye(64), split))

# %% [markdown] tags=["en"]
r"""
When dimensions are scarce, it pays to choose them with the labels. By 20 there is room for nearly everything, and PCA does as well.

## Learning from pairs

Sometimes there are no labels, only hints: "these two photographs show the same person; those two do not". Collect the alike pairs in the **must-link** set $\mathcal M$, and the unlike ones in the **cannot-link** set $\mathcal C$. The curly $\mathcal M$ is a set of pairs; the bold $\mathbf M$ is still the matrix. We write a pair $(\boldsymbol x_i,\boldsymbol x_j)$ as $(i,j)$.

For the melons, we are told that 1 is like 2 and 3 is like 4, and that 4 is unlike both 1 and 2. To stay on paper we learn only two weights, so $\mathbf M$ is a diagonal $\mathbf W$, as in step 2. (You do not need the optional steps 8 to 10.)
"""

# %% [markdown] tags=["zh"]
r"""
只能留几维时，参考标记来挑方向效果更好。到了 20 维，该装的差不多都装得下，PCA 也就不相上下了。

## 从样本对中学习

有时没有类别标记，只有一些线索：“这两张照片是同一个人，那两张不是。”把相似的样本对放进**必连**（must-link）集合 $\mathcal M$，不相似的放进**勿连**（cannot-link）集合 $\mathcal C$，这些样本对也叫“约束”。花体的 $\mathcal M$ 是样本对的集合，粗体的 $\mathbf M$ 仍是矩阵。样本对 $(\boldsymbol x_i,\boldsymbol x_j)$ 下面简记为 $(i,j)$。

还是那四个瓜。假设只知道：1 号像 2 号，3 号像 4 号，而 4 号与 1、2 号都不像。为了能手算，我们只学两个权重，也就是把 $\mathbf M$ 限定为对角矩阵 $\mathbf W$。（这里用不到选读的第 8 至 10 步。）
"""

# %% [markdown] tags=["symbols"]
r"""
$\mathcal M$ | must-link pairs; here $(1,2)$, $(3,4)$ || 必连的样本对，例中为 $(1,2)$、$(3,4)$
$\mathcal C$ | cannot-link pairs; here $(1,4)$, $(2,4)$ || 勿连的样本对，例中为 $(1,4)$、$(2,4)$
$\boldsymbol x_{ij}$ | short for $\boldsymbol x_i-\boldsymbol x_j$ || 差向量 $\boldsymbol x_i-\boldsymbol x_j$ 的简写 | $d\times1$
$\mathbf M$ | the metric matrix to be learned || 要学的度量矩阵 | $d\times d$
$\mathbf W$ | a diagonal $\mathbf M$, with weights $w_1$, $w_2$ || 对角的 $\mathbf M$，对角元为 $w_1$、$w_2$ | $2\times2$
$\lambda_k$, $\boldsymbol v_k$ | the $k$-th eigenvalue and eigenvector of $\mathbf M$ || $\mathbf M$ 的第 $k$ 个特征值、特征向量 | $\boldsymbol v_k$: $d\times1$
"""

# %%
walkthrough("mmc")

# %% [markdown] tags=["step"]
r"""
### Step 11. Say what we want || 第 11 步：写出优化问题

rule: Make the must-link pairs as close as possible, subject to (s.t.) the cannot-link pairs staying apart. We call the first sum the **cost**.
|| 让必连的样本尽量靠近，约束条件（s.t.）是勿连的样本得隔开。第一个和是目标函数，下面称为**代价**。
$$\min_{\mathbf M}\sum_{(i,j)\in\mathcal M}\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2\qquad\text{s.t.}\quad\new{\sum_{(i,j)\in\mathcal C}\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2}\ge1,\quad\mathbf M\succeq0\tag{10.39}$$
pencil: With $\boldsymbol x_{34}=(1;-3)$ and $\boldsymbol x_{24}=(2;0)$, the cost is || 由 $\boldsymbol x_{34}=(1;-3)$，$\boldsymbol x_{24}=(2;0)$，代价是
$$\lVert\boldsymbol x_{12}\rVert_{\mathbf W}^2+\lVert\boldsymbol x_{34}\rVert_{\mathbf W}^2=(4w_1+4w_2)+(w_1+9w_2)=5w_1+13w_2,$$
and the sum in the constraint is || 约束中的和是
$$\lVert\boldsymbol x_{24}\rVert_{\mathbf W}^2+\lVert\boldsymbol x_{14}\rVert_{\mathbf W}^2=4w_1+4w_2$$
why: Without the constraint, $\mathbf M=\mathbf 0$ would win, by shrinking all the samples to one point. The 1 only sets the scale: any positive number gives the same ellipse.
|| 没有这个约束，取 $\mathbf M=\mathbf 0$、把所有样本缩成一点就行了。右边的 1 只决定尺度，换成任何正数，椭圆的形状都一样。
note: The problem is **convex**: any local optimum is the best there is. NCA has no such promise. But beware the square in the constraint: with it, the best $\mathbf M$ keeps only one direction. The original method, **MMC**, adds plain distances there.
|| 这是一个**凸优化**问题，局部最优就是全局最优，NCA 可没有这样的保证。但要当心约束里的平方：带上它，最优的 $\mathbf M$ 只剩一个方向。原论文的方法 **MMC** 在约束里用的是距离本身。
"""

# %% [markdown] tags=["en"]
r"""
## Solving it for the melons

**Optional.** Steps 12 and 13: by hand, with the square in the constraint and without it.
"""

# %% [markdown] tags=["zh"]
r"""
## 手算：约束带不带平方

**选读。** 第 12、13 步：用四个西瓜，把两种形式各解一遍。
"""

# %% [markdown] tags=["step"]
r"""
### Step 12. The second trap: squares leave one dimension || 第 12 步：第二个坑，带上平方只剩一维

rule: Solve it for the melons. At the optimum the constraint is met exactly, and that fixes $w_1$.
|| 对西瓜的例子求解。取到最优时约束一定恰好取等号，由此解出 $w_1$。
$$4w_1+4w_2=1\qquad w_1=\new{\tfrac14-w_2}$$
why: If the sum were over 1, we could shrink both weights a little. The constraint would still hold, and the cost would fall.
|| 假如这个和大于 1，就可以把两个权重同时缩小一点：约束仍然满足，代价却更低了。

rule: Put that into the cost, $5w_1+13w_2$.
|| 代价是 $5w_1+13w_2$，把上式代进去。
$$5w_1+13w_2=5\big(\tfrac14-w_2\big)+13w_2=\new{\tfrac54+8w_2}$$

rule: The cost only grows with $w_2$, and a weight cannot be negative. So the best weights are:
|| $w_2$ 越大代价越高，而权重不能为负。所以最优的权重是：
$$w_1=\new{\tfrac14}\qquad w_2=\new{0}$$
note: Volume is gone, and **melons 1 and 4, which were to be kept apart, are at distance 0.** The constraint only watches the sum. A full $\mathbf M$ does no better: [it always keeps just one direction](#Why-squares-always-leave-one-dimension).
|| 体积这个属性消失了，**本该隔开的 1 号瓜和 4 号瓜，距离变成了 0。** 约束只管总和，不管每一对。换成完整的 $\mathbf M$ 也一样，[它总是只留一个方向](#为什么带上平方总是只剩一维)。
picture: explore.best_weights("squares")
"""

# %% [markdown] tags=["step"]
r"""
### Step 13. Drop the square || 第 13 步：去掉平方

rule: The paper that the book cites (Xing, Ng, Jordan and Russell, 2003) adds plain distances in the constraint. This is known as **MMC**, Mahalanobis metric for clustering.
|| 书中所引的论文（Xing、Ng、Jordan 和 Russell，2003）在约束里用的是距离本身。这种形式通常叫 **MMC**（Mahalanobis metric for clustering）。
$$\sum_{(i,j)\in\mathcal C}\new{\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}}\ge1$$
pencil: $$\lVert\boldsymbol x_{24}\rVert_{\mathbf W}+\lVert\boldsymbol x_{14}\rVert_{\mathbf W}=2\sqrt{w_1}+2\sqrt{w_2}$$

rule: Again the sum is exactly 1. So if the first distance, $2\sqrt{w_1}$, is $t$, the second is $1-t$. Solve for the weights.
|| 这个和同样恰好等于 1。设第一个距离 $2\sqrt{w_1}$ 为 $t$，第二个就是 $1-t$。解出两个权重。
$$w_1=\new{\tfrac14t^2}\qquad w_2=\new{\tfrac14(1-t)^2}$$

rule: Put those into the cost, $5w_1+13w_2$, and differentiate.
|| 代价仍是 $5w_1+13w_2$，把上式代进去，再求导。
$$\frac{\mathrm d}{\mathrm dt}\Big(\tfrac54t^2+\tfrac{13}4(1-t)^2\Big)=\tfrac52t-\tfrac{13}2(1-t)=\new{9t-\tfrac{13}2}$$

rule: The cost is a parabola in $t$, lowest where its slope is 0. **Both attributes survive.**
|| 代价是 $t$ 的二次函数，开口向上，导数为 0 处最小。**两个属性都保住了。**
$$t=\new{\tfrac{13}{18}}\qquad w_1=\tfrac{169}{1296}\approx0.130\qquad w_2=\tfrac{25}{1296}\approx0.019$$
why: A square root rises steeply from 0, so the first little bit of $w_2$ does much for the constraint and adds little to the cost. In the picture, the edge of the grey region is now curved, and the lowest line touches it before the corner.
|| 平方根在 0 附近涨得极快，所以最初的一点点 $w_2$ 对约束贡献很大，代价却增加得很少。从图上看，灰色区域的边界变弯了，最低的等值线碰到的不再是角点。
note: If your printing of the book has no square in the constraint, it is this form already. The course's `MMC`, in `zhou_ch10/methods/mmc.py`, uses it for a full $\mathbf M$. `MMC(reg=1e-9)` is the exact solution. Plain `MMC()` adds two precautions (regularisation): it trusts the must-link pairs less, and mixes in the Euclidean metric if a direction is about to vanish.
|| 你的书上若不带平方，就已是这种形式。本课程的 `MMC`（见 `zhou_ch10/methods/mmc.py`）用它来学完整的 $\mathbf M$。`MMC(reg=1e-9)` 给出精确解；默认的 `MMC()` 另加了两项正则化：不完全信任必连样本对，并且在某个方向快被压没时，加上一份欧氏度量。
picture: explore.best_weights("distances")
"""

# %% [markdown] tags=["en"]
r"""
## The pairs decide

**Optional.** The same samples with other pairs give another metric.

Now MMC learns a full $\mathbf M$, in three dimensions. We begin with the exact solution, without the precautions.
"""

# %% [markdown] tags=["zh"]
r"""
## 样本对不同，度量就不同

**选读。** 同一批样本，换一组约束，看 MMC 学到什么。

现在让 MMC 在三维空间中学一个完整的 $\mathbf M$。先看不加正则化的精确解。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** A triangular tower has two floors, with a clump of samples in each corner of each. If the must-link ("alike") pairs join samples of the same corner, on either floor, which direction does the learned metric squash? What if they join samples of the same floor?

- [x] The height; then the floor plan
- [ ] The floor plan; then the height
- [ ] The height, both times
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 一座三角形的楼有上下两层，每层的三个角上各有一团样本。如果必连（“相似”）约束连的都是同一个角的样本，不分楼层，学得的度量会压扁哪个方向？如果连的都是同一层的呢？

- [x] 前者压扁高度；后者压扁水平方向
- [ ] 前者压扁水平方向；后者压扁高度
- [ ] 两者都压扁高度
"""

# %%
explore.Links()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Grouped by corner, the two floors are pressed into one. Grouped by floor, only the height remains. The clumps are the same: **the pairs decide what "similar" means.** (The colours are for you; MMC sees only the pairs.)
- Press *As printed*<span data-site="">, and move *Random draw*</span>. With squares in the constraint the points always land on a line, however many pairs there are. Whether two groups then overlap is luck.
- <span data-site="Without the squares, as the picture opened, the triangle survives in only about half of ten random draws of the pairs">Go back to *distances*, and try the ten draws again. The triangle survives in only about half</span>: dropping the square *allows* a second dimension, but does not force it. With two pairs of each kind you get a line every time.
- *With precautions* is the default `MMC()`. It keeps the triangle in every draw, at a price: the floors come closer, but do not merge.

## Why squares always leave one dimension

**Optional.** A proof that (10.39), as printed, is solved by an $\mathbf M$ of rank one.

Take any $\mathbf M$ that meets the constraint. We shall find one of rank one that costs no more.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 按角分组，两层被压成一层；按层分组，就只剩下高度。还是那六团样本，**什么叫“相似”，是样本对说了算。** （颜色是给你看的，MMC 只看得到样本对。）
- 点“照书上的写法”<span data-site="">，再拖动“第几次抽样”</span>。约束带上平方，样本总是落在一条直线上，给多少对都一样。至于会不会有两组叠在一起，全凭运气。
- <span data-site="不带平方时（图一开始就是这样），把样本对随机抽十次，">改回“不带平方”，再把十次抽样看一遍。</span>只有一半左右保住了三角形：去掉平方只是**允许**有第二维，并不保证。必连、勿连各给两对时，次次都是一条直线。
- “加上正则化”就是默认的 `MMC()`。它每次都能保住三角形，但也有得有失：两层楼靠近了，却不会重合。

## 为什么带上平方总是只剩一维

**选读。** 证明照书上的写法，式 (10.39) 总有秩为 1 的最优解。

任取一个满足约束的 $\mathbf M$，我们来找一个秩为 1、代价又不比它高的矩阵。
"""

# %%
walkthrough("mmc.rank_one")

# %% [markdown] tags=["step"]
r"""
### One direction at a time || 逐个方向来看

rule: In step 4, column $k$ of $\mathbf P$ was $\sqrt{\lambda_k}\,\boldsymbol v_k$. So by step 5, any metric is a set of weights $\lambda_k$, on the projections onto its own eigenvectors.
|| 第 4 步中，$\mathbf P$ 的第 $k$ 列是 $\sqrt{\lambda_k}\,\boldsymbol v_k$。再由第 5 步，任何度量都只是加权：以 $\lambda_k$ 为权重，加在差向量沿各特征向量的投影上。
$$\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2=\new{\sum_{k=1}^d\lambda_k\big(\boldsymbol v_k^{\mathrm T}\boldsymbol x_{ij}\big)^2}$$
pencil: With the $\mathbf M$ of step 3: || 取第 3 步的 $\mathbf M$：
$$\lVert\boldsymbol x_{34}\rVert_{\mathbf M}^2=9\cdot8+1\cdot2=74$$

rule: Add over the must-link pairs. Write $\mathrm{cost}_k$ for the sum of their squared projections onto $\boldsymbol v_k$.
|| 对必连样本对求和。把它们沿 $\boldsymbol v_k$ 的投影的平方和记作 $\mathrm{cost}_k$。
$$\sum_{(i,j)\in\mathcal M}\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2=\sum_{k=1}^d\lambda_k\,\new{\mathrm{cost}_k}$$
pencil: $$\mathrm{cost}_1=0+8\qquad\mathrm{cost}_2=8+2$$

rule: Do the same for the cannot-link pairs, with $\mathrm{gain}_k$. The constraint says that this sum is at least 1.
|| 对勿连样本对同样求和，记作 $\mathrm{gain}_k$。约束要求这个和至少是 1。
$$\sum_{(i,j)\in\mathcal C}\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2=\sum_{k=1}^d\lambda_k\,\new{\mathrm{gain}_k}$$
pencil: $$\mathrm{gain}_1=\mathrm{gain}_2=2+2$$

rule: Let $r$ be the least of the ratios $\mathrm{cost}_k/\mathrm{gain}_k$. Then $\mathrm{cost}_k\ge r\,\mathrm{gain}_k$ for every $k$. Multiply by $\lambda_k\ge0$ and add: by the constraint, $\mathbf M$ costs at least $r$.
|| 设各比值 $\mathrm{cost}_k/\mathrm{gain}_k$ 中最小的是 $r$，则对每个 $k$ 都有 $\mathrm{cost}_k\ge r\,\mathrm{gain}_k$。乘以 $\lambda_k\ge0$ 再求和，结合约束可知，$\mathbf M$ 的代价至少是 $r$。
$$\sum_{k=1}^d\lambda_k\,\mathrm{cost}_k\ge\new{r\sum_{k=1}^d\lambda_k\,\mathrm{gain}_k}$$
pencil: The second ratio is $10/4$, and the first is less: || 第二个比值是 $10/4$，第一个更小：
$$r=\tfrac84=2$$
why: Think of each direction as a shop that sells gain at a fixed price, cost ÷ gain. Buying from several pays an average price, which cannot beat the cheapest.
|| 好比每个方向是一家店，单价固定为 cost ÷ gain。几家混着买，付的是平均价，不可能低于最便宜的那一家。

rule: Keep only the direction with that ratio, $\boldsymbol v_*$, scaled so that the constraint just holds. This matrix has **rank one**, and costs exactly $r$.
|| 只保留比值最小的方向 $\boldsymbol v_*$，并缩放到约束恰好取等号。这个矩阵的**秩是 1**，代价正好是 $r$。
$$\mathbf M_*=\new{\frac{\boldsymbol v_*\boldsymbol v_*^{\mathrm T}}{\mathrm{gain}_*}}\qquad\sum_{(i,j)\in\mathcal M}\lVert\boldsymbol x_{ij}\rVert_{\mathbf M_*}^2=r$$
pencil: $$\mathbf M_*=\frac18\begin{pmatrix}1&-1\\-1&1\end{pmatrix}$$
note: This holds for every $\mathbf M$, the best included. So **one direction is always enough**, and a second can join it only if their ratios tie exactly.
|| 这对任何 $\mathbf M$ 都成立，最优的那个也不例外。所以**一个方向总是够用**；除非比值恰好相等，否则第二个方向不会出现。
"""

# %% [markdown] tags=["en"]
r"""
## Learning with a margin: LMNN

**Optional.** The third classic metric learner, beside NCA and MMC.

**Large margin nearest neighbour** (LMNN) first gives each sample a few *targets*: its nearest classmates. It then learns $\mathbf M\succeq0$ from two costs. One pulls the targets in, and is the sum of their squared distances. The other pushes out *impostors*: samples of another class whose squared distance is less than a target's plus a margin of 1. Each costs the amount by which it falls short.

With a target at a squared distance of 2, a stranger at 2.5 costs 0.5, and one at 4 costs nothing. The problem is convex in $\mathbf M$, so unlike NCA it has no poor local optimum. Unlike MMC, it does not ask a whole class to gather in one clump. With a neural network for the map, the push becomes [the triplet loss](11_embeddings.ipynb#How-such-a-model-is-trained).

## What metric learning cannot do

**It cannot unbend.** A metric matrix amounts to one linear map, the same everywhere.

**It can learn what is not there.** $\mathbf P$ has $d\times d'$ free numbers. With few samples they fit noise, as the random labels showed.

**It needs to be told.** Every earlier reduction worked from the samples alone. This one needs labels or pairs, and may throw away whatever they do not ask for.

So no method wins everywhere. The [next lesson](09_compare.ipynb) puts them all on the same data.

## Exercises
"""

# %% [markdown] tags=["zh"]
r"""
## 带间隔的度量学习：LMNN

**选读。** NCA 和 MMC 之外，第三种经典的度量学习方法。

**大间隔最近邻**（LMNN）先为每个样本指定几个“目标近邻”，即离它最近的同类样本，再按两项代价学习 $\mathbf M\succeq0$。一项把目标近邻拉近，等于到它们的距离平方之和；另一项把“入侵者”推远：异类样本的距离平方，至少要比目标近邻的大 1（这就是间隔），差多少就罚多少。

例如目标近邻的距离平方是 2，那么距离平方为 2.5 的异类样本要罚 0.5，为 4 的不罚。这个问题对 $\mathbf M$ 是凸的，所以不像 NCA 那样会停在不好的局部最优；它也不像 MMC 那样要求同一类聚成一团。把线性变换换成神经网络，“推远”这一项就成了[三元组损失](11_embeddings.ipynb#嵌入模型是怎样训练的)。

## 度量学习的局限

**不能展平曲面。** 度量矩阵只相当于一个处处相同的线性变换。

**可能过拟合。** $\mathbf P$ 有 $d\times d'$ 个数可调，样本一少就会去拟合噪声，随机标记的例子就是这样。

**需要监督信息。** 前面的降维方法只看样本本身；度量学习却需要标记或约束，而且凡是它们没要求保留的，都可能被扔掉。

可见没有哪种方法处处最好。[下一课](09_compare.ipynb)把它们放在同样的数据上比一比。

## 练习
"""

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 1. Write NCA

Without looking back at the code, write NCA for the rows of `X` and their classes `y`. Start from the given `P`, add the gradient of the **mean** $p_i$ to it `steps` times, and return it. The gradient of the sum $\sum_ip_i$ is $2\sum_i\sum_jp_{ij}\big(p_i-[j\in\Omega_i]\big)\,\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}\mathbf P$, where the square bracket is 1 for a classmate and 0 otherwise.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 1：写出 NCA

不看前面的代码，自己写一个 NCA。`X` 每行一个样本，`y` 是类别。从给定的 `P` 出发，每步加上 $p_i$ 的**均值**的梯度，走 `steps` 步后返回 `P`。总和 $\sum_ip_i$ 的梯度是 $2\sum_i\sum_jp_{ij}\big(p_i-[j\in\Omega_i]\big)\,\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}\mathbf P$，其中方括号在同类时取 1，否则取 0。
"""


# %% tags=["exercise"]
def my_nca(X, y, P, steps):
    return ...


grade("metric.whole_method", my_nca)

# %% [markdown] tags=["en", "hint"]
r"""
In each step, find the votes of (10.35) afresh from `X @ P`. No sample votes for itself.

Two loops, over $i$ and $j$, will do. $\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}$ is `np.outer(X[i] - X[j], X[i] - X[j])`. Divide the total by $m$.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
每一步都要由 `X @ P` 重新算出式 (10.35) 的份额，样本不给自己投票。

对 $i$、$j$ 写两层循环即可。$\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}$ 是 `np.outer(X[i] - X[j], X[i] - X[j])`。总和还要除以 $m$。
"""

# %% [markdown] tags=["en", "solution"]
r"""
Each step maps the samples, shares out the votes, and moves $\mathbf P$.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
每一步做三件事：变换样本，计算份额，更新 $\mathbf P$。
"""


# %% tags=["solution"]
def my_nca(X, y, P, steps):
    for _ in range(steps):
        Z, total = X @ P, 0
        for i in range(len(X)):
            closeness = np.exp(-np.sum((Z - Z[i]) ** 2, axis=1))
            closeness[i] = 0
            p = closeness / closeness.sum()  # (10.35)
            classmate = y == y[i]
            p_i = p[classmate].sum()  # (10.36)
            for j in range(len(X)):
                gap = X[i] - X[j]
                total += p[j] * (p_i - classmate[j]) * np.outer(gap, gap)
        P = P + 2 * total @ P / len(X)
    return P


# %% [markdown] tags=["en"]
r"""
## More exercises

**Optional.** One by hand, a prediction, a metric to factor, a bug to find, and a matrix that is no metric.
"""

# %% [markdown] tags=["zh"]
r"""
## 更多练习

**选读。** 手算、预测、分解度量矩阵、找错，再构造一个反例。
"""

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 2. By hand

Find the **squared** Mahalanobis distance (10.34) between $\boldsymbol x_i=(4;1)$ and $\boldsymbol x_j=(2;2)$, for $\mathbf M=\begin{pmatrix}2&1\\1&3\end{pmatrix}$.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 2：手算

设 $\mathbf M=\begin{pmatrix}2&1\\1&3\end{pmatrix}$，按式 (10.34) 求 $\boldsymbol x_i=(4;1)$ 与 $\boldsymbol x_j=(2;2)$ 之间马氏距离的**平方**。
"""

# %% tags=["exercise"]
squared_distance = ...

grade("metric.mahalanobis", squared_distance)

# %% [markdown] tags=["en", "hint"]
r"""
Subtract first, and keep the signs.

Multiply the difference vector by $\mathbf M$. Then take the inner product of the result with that same vector.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
先求差向量，注意保留符号。

用 $\mathbf M$ 乘差向量，再把结果与差向量做内积。
"""

# %% [markdown] tags=["en", "solution"]
r"""
The difference vector is $(2;-1)$, and $\mathbf M$ times it is $(3;-1)$. Their inner product is 7.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
差向量是 $(2;-1)$，乘以 $\mathbf M$ 得 $(3;-1)$，两者的内积是 7。
"""

# %% tags=["solution"]
squared_distance = 2 * 3 + (-1) * (-1)

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 3. Predict

Four samples lie on a line at 0, 1, 3 and 7, with classes A, A, B and B. NCA's map multiplies them by a number $s$, and no sample votes for itself. As $s$ grows very large, what does the mean of the $p_i$ of (10.36) approach? Give a number between 0 and 1.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 3：预测

四个样本位于数轴上的 0、1、3、7 处，类别依次是 A、A、B、B。NCA 的变换把它们都乘以一个数 $s$，样本不给自己投票。$s$ 变得非常大时，式 (10.36) 中 $p_i$ 的均值趋于多少？请填 0 到 1 之间的数。
"""

# %% tags=["exercise"]
mean_p = ...

grade("metric.sharp_votes", mean_p)

# %% [markdown] tags=["en", "hint"]
r"""
Compare $e^{-4s^2}$ with $e^{-9s^2}$ for a large $s$. Who gets the vote?

Find each sample's nearest other sample, and see whether it is a classmate.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
$s$ 很大时，比一比 $e^{-4s^2}$ 和 $e^{-9s^2}$。票会落到谁手里？

找出每个样本的最近邻，看看是不是同类。
"""

# %% [markdown] tags=["en", "solution"]
r"""
The nearest other sample takes the whole vote. That is a classmate for 0, 1 and 7, but the nearest to 3 is 1.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
票全部归最近邻。0、1、7 的最近邻都是同类，只有 3 的最近邻是异类的 1。
"""

# %% tags=["solution"]
mean_p = (1 + 1 + 0 + 1) / 4

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 4. Factor a metric

`M` is a symmetric $d\times d$ metric matrix with positive eigenvalues. Return a $d\times d$ matrix $\mathbf P$ with $\mathbf P\mathbf P^{\mathrm T}=\mathbf M$. There are many, and any is accepted.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 4：分解度量矩阵

`M` 是 $d\times d$ 的对称度量矩阵，特征值都为正。请返回一个 $d\times d$ 矩阵 $\mathbf P$，使 $\mathbf P\mathbf P^{\mathrm T}=\mathbf M$。答案不唯一，哪一个都算对。
"""


# %% tags=["exercise"]
def factor(M):
    return ...


grade("metric.factor", factor)

# %% [markdown] tags=["en", "hint"]
r"""
Start from $\mathbf M=\mathbf V\boldsymbol\Lambda\mathbf V^{\mathrm T}$, which `np.linalg.eigh` gives you.

Share $\boldsymbol\Lambda$ equally between the two sides.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
从 $\mathbf M=\mathbf V\boldsymbol\Lambda\mathbf V^{\mathrm T}$ 入手，`np.linalg.eigh` 能算出它。

把 $\boldsymbol\Lambda$ 平分给左右两边。
"""

# %% [markdown] tags=["en", "solution"]
r"""
Take $\mathbf P=\mathbf V\boldsymbol\Lambda^{1/2}$. For any rotation $\mathbf R$, the product $\mathbf P\mathbf R$ works too: turning the mapped points changes no distance.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
取 $\mathbf P=\mathbf V\boldsymbol\Lambda^{1/2}$。再乘上任意旋转矩阵 $\mathbf R$，$\mathbf P\mathbf R$ 也可以：把变换后的点转个方向，距离不会变。
"""


# %% tags=["solution"]
def factor(M):
    values, V = np.linalg.eigh(M)
    return V * np.sqrt(values)


# %% [markdown] tags=["en", "question"]
r"""
### Exercise 5. Find the bug

This should give NCA's votes $p_{ij}$ for mapped samples `Z`, one row per sample. Its rows add up to 1, yet NCA trained with it scores 100% on any labels at all. Mend it.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 5：找错

`Z` 是变换后的样本（每行一个），这个函数本该算出 NCA 的 $p_{ij}$。每行之和确实是 1，可用它训练 NCA，不管什么标记都能得 100%。请把它改好。
"""


# %% tags=["exercise"]
def soft_votes(Z):
    squares = ((Z[:, None] - Z) ** 2).sum(axis=2)  # ‖z_i − z_j‖²
    shares = np.exp(-squares)
    return shares / shares.sum(axis=1, keepdims=True)


grade("metric.votes", soft_votes)

# %% [markdown] tags=["en", "hint"]
r"""
Which entry of each row is always the largest?

It must be 0, and the rest of the row must still add up to 1.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
每一行里，哪个元素总是最大的？

它应当是 0，而这一行其余的元素加起来仍要等于 1。
"""

# %% [markdown] tags=["en", "solution"]
r"""
Each sample was voting for itself. Clear the diagonal *before* dividing.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
每个样本都在给自己投票。要在做除法**之前**把对角线清零。
"""


# %% tags=["solution"]
def soft_votes(Z):
    squares = ((Z[:, None] - Z) ** 2).sum(axis=2)  # ‖z_i − z_j‖²
    shares = np.exp(-squares)
    np.fill_diagonal(shares, 0)
    return shares / shares.sum(axis=1, keepdims=True)


# %% [markdown] tags=["en", "question"]
r"""
### Exercise 6. A negative squared distance

Find a symmetric $2\times2$ matrix whose four entries are all positive, and a difference vector $\boldsymbol x_i-\boldsymbol x_j$, for which the "squared distance" (10.34) is negative.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 6：让距离的平方为负

找一个四个元素都为正的 $2\times2$ 对称矩阵，再找一个差向量 $\boldsymbol x_i-\boldsymbol x_j$，使式 (10.34) 算出的“距离的平方”是负数。
"""

# %% tags=["exercise"]
bad_M = [[..., ...], [..., ...]]
bad_gap = [..., ...]

grade("metric.negative_square", (bad_M, bad_gap))

# %% [markdown] tags=["en", "hint"]
r"""
For a difference vector $(a;b)$ the result is $m_{11}a^2+m_{22}b^2+2m_{12}ab$. Which term can be negative?

Give $a$ and $b$ opposite signs, and make $m_{12}$ large.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
差向量为 $(a;b)$ 时，结果是 $m_{11}a^2+m_{22}b^2+2m_{12}ab$。哪一项可能为负？

让 $a$、$b$ 异号，再把 $m_{12}$ 取大一些。
"""

# %% [markdown] tags=["en", "solution"]
r"""
This gives $1+1-4=-2$. The matrix has eigenvalues 3 and $-1$, and $(1;-1)$ is an eigenvector of the negative one. Learning $\mathbf P$ instead of $\mathbf M$ rules this out.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
结果是 $1+1-4=-2$。这个矩阵的特征值是 3 和 $-1$，差向量正是负特征值对应的特征向量。不学 $\mathbf M$ 而学 $\mathbf P$，就不会出这种事。
"""

# %% tags=["solution"]
bad_M = [[1, 2], [2, 1]]
bad_gap = [1, -1]

# %% [markdown] tags=["en"]
r"""
## Summary

1. Weights stretch the circle of equal distance along the axes; a full metric matrix $\mathbf M$ can also tilt it. The classical choice is $\boldsymbol\Sigma^{-1}$.
2. $\mathbf M=\mathbf P\mathbf P^{\mathrm T}$: learning a metric is learning a linear map, and with few columns a reduction.
3. NCA climbs a smooth leave-one-out accuracy, in which no sample may vote for itself.
4. Must-link and cannot-link pairs can stand in for labels; keep the square out of the constraint, or one dimension is all you get.
5. A learned metric can fit noise, so judge it on held-out samples.

## A model answer for the exam

**Optional.** "Explain metric learning, derive NCA's objective, and give its strengths and weaknesses", as you might write it.

**1.** Write $\boldsymbol x_{ij}=\boldsymbol x_i-\boldsymbol x_j$, and give the distance a matrix to learn. $\mathbf M=\mathbf I$ is Euclidean, and $\mathbf M=\boldsymbol\Sigma^{-1}$ is the classical Mahalanobis distance.

(10.34)

**2.** $\mathbf M$ must be symmetric and positive semi-definite, so $\mathbf M=\mathbf P\mathbf P^{\mathrm T}$, and the distance is $\lVert\mathbf P^{\mathrm T}\boldsymbol x_{ij}\rVert_2$.

**3.** A majority vote has no useful gradient, so let each other sample vote with a probability:

(10.35)

**4.** With $\Omega_i$ for its classmates, sample $i$ is classified rightly with probability

(10.36)

**5.** Add over the samples, for the leave-one-out score:

(10.37)

**6.** Put in $\mathbf M=\mathbf P\mathbf P^{\mathrm T}$, and solve by gradient descent:

(10.38)

**7.** With must-link pairs $\mathcal M$ and cannot-link pairs $\mathcal C$ in place of labels, solve a convex problem instead:

(10.39)

**8.** If $\mathbf M$ has rank $d'<d$, then $\mathbf P$ needs only $d'$ columns, and reduces the dimension.

**Strengths.** It fits the distance to the task, allows for correlated attributes, and maps new samples at once.

**Weaknesses.** It needs labels or pairs, and is only linear. NCA has local optima, visits all $m^2$ pairs in each step, and can overfit.

## On your own numbers

**Optional.** NCA's votes and score by hand, for a few samples.

<span data-site="Here is a small example, worked in full by hand. The notebook does the same for any numbers that you give it.">Put in a few samples, their classes and a map $\mathbf P$, and run the cell for NCA's votes and score, worked by hand. Can you find a $\mathbf P$ that scores better?</span>
"""

# %% [markdown] tags=["zh"]
r"""
## 小结

1. 加权能把等距离的圆沿坐标轴拉长；完整的度量矩阵 $\mathbf M$ 还能让它斜过来。经典的取法是 $\boldsymbol\Sigma^{-1}$。
2. $\mathbf M=\mathbf P\mathbf P^{\mathrm T}$：学度量就是学线性变换，列数少了就是降维。
3. NCA 优化的是光滑化的留一法正确率，其中样本不能给自己投票。
4. 必连、勿连约束可以代替标记；约束里不要带平方，否则只剩一维。
5. 学出的度量可能只是拟合了噪声，好坏要看测试样本。

## 考试怎么答

**选读。** “简述度量学习，推导 NCA 的优化目标，并说明其优缺点”的参考答案。

**1.** 记 $\boldsymbol x_{ij}=\boldsymbol x_i-\boldsymbol x_j$，在距离中引入可学习的矩阵。$\mathbf M=\mathbf I$ 时是欧氏距离，$\mathbf M=\boldsymbol\Sigma^{-1}$ 时是经典的马氏距离。

(10.34)

**2.** $\mathbf M$ 必须对称半正定，故 $\mathbf M=\mathbf P\mathbf P^{\mathrm T}$，距离即 $\lVert\mathbf P^{\mathrm T}\boldsymbol x_{ij}\rVert_2$。

**3.** 多数投票法没有可用的梯度，改用概率投票法：

(10.35)

**4.** 记 $\Omega_i$ 为同类样本的下标集合，样本 $i$ 被正确分类的概率是

(10.36)

**5.** 对所有样本求和，得到留一法的得分：

(10.37)

**6.** 代入 $\mathbf M=\mathbf P\mathbf P^{\mathrm T}$，得到优化目标，用梯度下降法求解：

(10.38)

**7.** 若已知的不是标记，而是必连集合 $\mathcal M$ 和勿连集合 $\mathcal C$，则求解凸优化问题

(10.39)

**8.** 若 $\mathbf M$ 的秩 $d'<d$，$\mathbf P$ 只需 $d'$ 列，即可用于降维。

**优点：** 距离针对任务而定；考虑了属性之间的相关性；可以直接变换新样本。

**缺点：** 需要标记或约束；只是线性变换；NCA 有局部最优解，每步要计算 $m^2$ 对样本，而且可能过拟合。

## 换成你自己的数

**选读。** 任给几个样本，手算 NCA 的投票和得分。

<span data-site="下面是一个小例子的完整手算过程。在笔记本里，可以换成你自己的数。">填入几个样本、它们的类别和变换 $\mathbf P$，运行单元格，就能得到 NCA 的投票和得分的完整手算过程。你能找到得分更高的 $\mathbf P$ 吗？</span>
"""

# %%
my_samples = [[7, 7], [9, 9], [8, 6], [7, 9]]  # a row each || 每行一个样本
my_classes = ["A", "A", "B", "B"]
worked.nca(my_samples, my_classes, P=[[1, 0], [-1, 0.5]])

# %% [markdown] tags=["en"]
r"""
## Test yourself

Without looking back, try a few hand problems and questions on this lesson. [Appendix D](D_practice.ipynb) keeps those that you miss for another day.
"""

# %% [markdown] tags=["zh"]
r"""
## 自测

不往回翻，做几道本课的手算题和概念题。做错的题会记入[附录 D](D_practice.ipynb) 的错题本，留待以后重做。
"""

# %%
practise("08_metric_learning")
