# %% [markdown] tags=["en"]
r"""
# Can the distance itself be learned?

**Yes: write the distance with a matrix of adjustable numbers, and adjust them until samples that belong together are near each other.** This is metric learning, and it comes to the same thing as learning a linear map and then measuring with an ordinary ruler.

In about 45 minutes you will be able to

- read the matrix $\mathbf M$ of (10.32)–(10.34) as an ellipse, and as a map $\mathbf P$;
- derive neighbourhood components analysis, (10.35)–(10.38), with its gradient, and train it on wine;
- learn a distance from "these two are alike, those two are not", (10.39);
- avoid the two traps in the printed formulas.

This is section 10.6 of the book. Click **▶ Run lesson** in the toolbar to wake the sliders (elsewhere, run all cells).
"""

# %% [markdown] tags=["zh"]
r"""
# 距离本身也能学吗？

**能。给距离公式装上一个可调的矩阵，一直调到该近的样本都靠近为止。** 这就是度量学习（metric learning），它等价于先学一个线性变换，再用普通的尺子去量。

学完这一课（约 45 分钟），你将能够：

- 把式 (10.32)–(10.34) 中的矩阵 $\mathbf M$ 看成一个椭圆，也看成一个变换 $\mathbf P$；
- 推导近邻成分分析，即式 (10.35)–(10.38)，求出它的梯度，并在葡萄酒数据上训练；
- 只凭“这两个像，那两个不像”学出一个距离，即式 (10.39)；
- 避开照抄书上公式会踩到的两个坑。

本课对应书中 10.6 节。先点工具栏上的 **▶ 运行本课**，滑块才能拖动（在其他环境中，运行所有单元格即可）。
"""

# %% tags=["setup"]
import numpy as np

from zhou_ch10 import start_lesson
from zhou_ch10.explorers import metric as explore
from zhou_ch10.language import tr
from zhou_ch10.study import check, check_at_most, grade

start_lesson(tr("en", "zh"))

# %% [markdown] tags=["en"]
r"""
## Four melons

Melons 1 and 2 are of one variety, which weighs a kilogram per litre. Melons 3 and 4 are not. Which is the nearest neighbour of melon 1?

| Melon | Weight (kg) | Volume (litres) | Gap from melon 1 |
|---|---|---|---|
| 1 | 7 | 7 | |
| 2 | 9 | 9 | $(2;\,2)$ |
| 3 | 8 | 6 | $(1;\,-1)$ |
| 4 | 7 | 9 | $(0;\,2)$ |

(As in the book, semicolons stack numbers into a column.)

### Step 1. The ordinary ruler

Write $dist_{ij,k}$ for the gap between samples $i$ and $j$ in attribute $k$. The squared Euclidean distance adds up the squares of the $d$ gaps:

$$\operatorname{dist}_{\mathrm{ed}}^2(\boldsymbol x_i,\boldsymbol x_j)=\lVert\boldsymbol x_i-\boldsymbol x_j\rVert_2^2=dist_{ij,1}^2+dist_{ij,2}^2+\dots+dist_{ij,d}^2\tag{10.32}$$

For melons 2, 3 and 4 that is $8$, $2$ and $4$. So melon 3 is nearest, and melon 2, the one of the same variety, is farthest. And the formula has nothing that we could adjust to put that right.
"""

# %% [markdown] tags=["zh"]
r"""
## 四个西瓜

1 号瓜和 2 号瓜是同一个品种，每升恰好重一千克；3 号和 4 号不是这个品种。1 号瓜的最近邻是谁？

| 编号 | 重量（千克） | 体积（升） | 与 1 号瓜的差 |
|---|---|---|---|
| 1 | 7 | 7 | |
| 2 | 9 | 9 | $(2;\,2)$ |
| 3 | 8 | 6 | $(1;\,-1)$ |
| 4 | 7 | 9 | $(0;\,2)$ |

（和书中一样，用分号隔开表示竖着排成一列。）

### 第 1 步：普通的尺子

把样本 $i$、$j$ 在第 $k$ 个属性上的差距记作 $dist_{ij,k}$。欧氏距离的平方就是这 $d$ 个差距的平方和：

$$\operatorname{dist}_{\mathrm{ed}}^2(\boldsymbol x_i,\boldsymbol x_j)=\lVert\boldsymbol x_i-\boldsymbol x_j\rVert_2^2=dist_{ij,1}^2+dist_{ij,2}^2+\dots+dist_{ij,d}^2\tag{10.32}$$

2、3、4 号瓜依次是 $8$、$2$、$4$。最近的是 3 号，同品种的 2 号反倒最远。想纠正也无从下手，因为公式里没有任何可调的参数。
"""

# %%
melons = np.array([[7, 9, 8, 7], [7, 9, 6, 9]])  # one column per melon || 每列是一个瓜
gaps = [melons[:, j] - melons[:, 0] for j in (1, 2, 3)]
check("(10.32)", [g @ g for g in gaps], [8, 2, 4])

# %% [markdown] tags=["en"]
r"""
### Step 2. Give each attribute a weight

Perhaps one attribute matters more. Multiply each square by a **weight** $w_k\ge0$, and put the weights on the diagonal of a $d\times d$ matrix $\mathbf W$:

$$\operatorname{dist}_{\mathrm{wed}}^2(\boldsymbol x_i,\boldsymbol x_j)=w_1\,dist_{ij,1}^2+\dots+w_d\,dist_{ij,d}^2=(\boldsymbol x_i-\boldsymbol x_j)^{\mathrm T}\mathbf W(\boldsymbol x_i-\boldsymbol x_j)\tag{10.33}$$

Read the last form from the right: $\mathbf W$ multiplies each gap by its weight, then the row in front multiplies by the gap again and adds up. The shapes are $(1\times d)(d\times d)(d\times1)$, a single number. (The book also has $\lVert\boldsymbol x_i-\boldsymbol x_j\rVert_2^2$ in this chain, which holds only if every weight is 1.)

With weights $4$ and $1$ we get $20$, $5$ and $4$: now melon 4 is nearest. But **no weights can make melon 2 nearest.** It scores $4w_1+4w_2$, always four times melon 3's $w_1+w_2$.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 2 步：给属性加权

也许有的属性更重要。给每个平方项乘上**属性权重** $w_k\ge0$，再把这些权重放在 $d\times d$ 矩阵 $\mathbf W$ 的对角线上：

$$\operatorname{dist}_{\mathrm{wed}}^2(\boldsymbol x_i,\boldsymbol x_j)=w_1\,dist_{ij,1}^2+\dots+w_d\,dist_{ij,d}^2=(\boldsymbol x_i-\boldsymbol x_j)^{\mathrm T}\mathbf W(\boldsymbol x_i-\boldsymbol x_j)\tag{10.33}$$

最后一种写法要从右往左读：$\mathbf W$ 先给每个差距乘上权重，前面的行向量再乘一次差距并求和。形状是 $(1\times d)(d\times d)(d\times1)$，结果是一个数。（书中这串等式里还夹着 $\lVert\boldsymbol x_i-\boldsymbol x_j\rVert_2^2$，那只在权重全为 1 时才成立。）

权重取 $4$ 和 $1$，得到 $20$、$5$、$4$，最近的变成了 4 号。然而**权重怎么取，都轮不到 2 号最近**：它是 $4w_1+4w_2$，永远是 3 号的 $w_1+w_2$ 的四倍。
"""

# %%
W = np.diag([4, 1])
check("(10.33)", [g @ W @ g for g in gaps], [4 * g[0] ** 2 + 1 * g[1] ** 2 for g in gaps])

# %% [markdown] tags=["en"]
r"""
### Step 3. Let the attributes work together

What marks melon 2 as a relative is that weight and volume went up *together*. Squares cannot see that; the product of the two gaps can. So fill in the rest of the matrix, and call it the **metric matrix** $\mathbf M$:

$$\operatorname{dist}_{\mathrm{mah}}^2(\boldsymbol x_i,\boldsymbol x_j)=(\boldsymbol x_i-\boldsymbol x_j)^{\mathrm T}\mathbf M(\boldsymbol x_i-\boldsymbol x_j)=\lVert\boldsymbol x_i-\boldsymbol x_j\rVert_{\mathbf M}^2\tag{10.34}$$

This is the **Mahalanobis distance**; the right-hand side is just a short name for it. Multiplied out for a gap $(a;b)$ and one choice of $\mathbf M$,

$$\begin{pmatrix}a&b\end{pmatrix}\begin{pmatrix}5&-4\\-4&5\end{pmatrix}\begin{pmatrix}a\\b\end{pmatrix}=\begin{pmatrix}a&b\end{pmatrix}\begin{pmatrix}5a-4b\\-4a+5b\end{pmatrix}=5a^2+5b^2-8ab.$$

The cross term $-8ab$ is a discount for gaps of the same sign, and a surcharge for opposite ones. Melon 2 now scores $20+20-32=8$, against $18$ for melon 3 and $20$ for melon 4. **Melon 2 is nearest at last.**
"""

# %% [markdown] tags=["zh"]
r"""
### 第 3 步：让属性互相配合

2 号瓜之所以像“一家人”，是因为它的重量和体积是**一起**变大的。平方项看不出这一点，两个差距的乘积却看得出。那就把矩阵的其余位置也填上，称为**度量矩阵** $\mathbf M$：

$$\operatorname{dist}_{\mathrm{mah}}^2(\boldsymbol x_i,\boldsymbol x_j)=(\boldsymbol x_i-\boldsymbol x_j)^{\mathrm T}\mathbf M(\boldsymbol x_i-\boldsymbol x_j)=\lVert\boldsymbol x_i-\boldsymbol x_j\rVert_{\mathbf M}^2\tag{10.34}$$

这就是**马氏距离**（Mahalanobis distance），最右边只是它的简写。设差向量为 $(a;b)$，挑一个 $\mathbf M$ 乘开看看：

$$\begin{pmatrix}a&b\end{pmatrix}\begin{pmatrix}5&-4\\-4&5\end{pmatrix}\begin{pmatrix}a\\b\end{pmatrix}=\begin{pmatrix}a&b\end{pmatrix}\begin{pmatrix}5a-4b\\-4a+5b\end{pmatrix}=5a^2+5b^2-8ab.$$

有了交叉项 $-8ab$，两个差距同号就“打折”，异号就“加价”。2 号瓜现在是 $20+20-32=8$，而 3 号是 $18$，4 号是 $20$，**终于是 2 号最近了。**
"""

# %%
M = np.array([[5, -4], [-4, 5]])
check("(10.34)", [g @ M @ g for g in gaps], [8, 18, 20])
explore.four_melons(melons, {"I": np.eye(2), "W": W, "M": M})

# %% [markdown] tags=["en"]
r"""
Each grey outline joins the points that are equally far from melon 1. The identity matrix $\mathbf I$, which is the ordinary ruler, gives a circle. Weights stretch it along an axis. A full $\mathbf M$ can also tilt it. **A metric is an ellipse**, and its long direction is the one in which differences count least.

## Shape the ellipse yourself

To score a metric, hide each sample's label in turn and guess it from the nearest *other* sample. The share guessed right is the **leave-one-out accuracy** of [1NN](01_knn.ipynb). Set the ellipse on the left, and read its score on the right.
"""

# %% [markdown] tags=["zh"]
r"""
灰色轮廓上的点到 1 号瓜一样远。单位矩阵 $\mathbf I$ 就是普通的尺子，画出来是圆；加权能把圆沿坐标轴拉长；完整的 $\mathbf M$ 还能让它斜过来。**一个度量就是一个椭圆**，沿长轴方向的差别最不要紧。

## 亲手调一调椭圆

怎么给度量打分？轮流遮住每个样本的标记，用离它最近的**另一个**样本来猜。猜对的比例就是 [1NN](01_knn.ipynb) 的**留一法**（leave-one-out）正确率。在左图中调椭圆，在右图中看得分。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Two classes lie in thin, alternating stripes. A metric draws an ellipse of equally distant points. To give each sample a nearest neighbour of its own class, should it lie along the stripes or across them?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 两类样本排成细细的条纹，一条隔一条。度量可以画成一个“等距离”的椭圆。要让每个样本的最近邻都是同类，椭圆应该顺着条纹放，还是横穿条纹？
"""

# %%
explore.Ellipse()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Press *Euclidean*. The circle gets 36% right, worse than a coin: the next stripe is usually closer than the next sample in the same stripe. With *Along the stripes*, the same classifier on the same data gets 99%.
- At 0° and 90°, $\mathbf M$ is diagonal: plain weights. They are enough for upright stripes, and no help with slanted ones.
- The middle panel squeezes the whole plane until the ellipse is a circle. The same pairs are joined, and there they are neighbours by the ordinary ruler.

## A metric is a map

Every metric matrix has such a squeeze, and we now find it. We shall test each step on six samples with three attributes.

| Symbol | Meaning | Shape |
|---|---|---|
| $\mathbf X=(\boldsymbol x_1,\dots,\boldsymbol x_m)$ | the samples, one **column** each, as in the book | $d\times m$ |
| $\boldsymbol x_{ij}=\boldsymbol x_i-\boldsymbol x_j$ | our short name for a gap | $d\times1$ |
| $\mathbf M$ | the metric matrix (not the $\mathbf M$ of LLE) | $d\times d$ |
| $\mathbf P$ | the squeeze: a linear map $\boldsymbol z=\mathbf P^{\mathrm T}\boldsymbol x$ to $d'$ new coordinates | $d\times d'$ |

### Step 4. Factor the metric matrix

Not every matrix will do. We may as well take $\mathbf M$ symmetric, since the cross term $(m_{12}+m_{21})\,ab$ uses only the sum of two mirrored entries. And no squared distance may be negative: $\boldsymbol x_{ij}^{\mathrm T}\mathbf M\boldsymbol x_{ij}\ge0$ for every gap. Such a matrix is called [positive semi-definite](A_maths.ipynb#Positive-semi-definite-matrices), written $\mathbf M\succeq0$, and it has no negative eigenvalue.

So we can take its square root, just as [MDS](03_mds.ipynb) did. With the [eigenvectors](A_maths.ipynb#Eigenvectors-of-a-symmetric-matrix) in the columns of $\mathbf V$, the eigenvalues $\lambda_k$ on the diagonal of $\boldsymbol\Lambda$, and their square roots on that of $\boldsymbol\Lambda^{1/2}$,

$$\mathbf M=\mathbf V\boldsymbol\Lambda\mathbf V^{\mathrm T}=\big(\mathbf V\boldsymbol\Lambda^{1/2}\big)\big(\mathbf V\boldsymbol\Lambda^{1/2}\big)^{\mathrm T}=\mathbf P\mathbf P^{\mathrm T}.$$

The book calls this $\mathbf P$ an orthogonal basis. Its columns are at right angles, but their lengths are $\sqrt{\lambda_k}$, not 1. Those lengths do the stretching.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 点“欧氏距离”，椭圆成了圆，只猜对 36%，还不如抛硬币：隔壁条纹往往比同一条纹上的下一个样本更近。再点“顺着条纹”，数据没变，分类器没变，正确率却到了 99%。
- 角度为 0° 或 90° 时，$\mathbf M$ 是对角矩阵，也就是单纯加权。对付竖条纹够用，对付斜条纹就无能为力了。
- 中间的图把整个平面挤压到椭圆变成圆为止。连线还是那些连线，但在这幅图里，它们就是普通尺子量出的最近邻。

## 度量就是变换

每个度量矩阵都对应这样一种“挤压”，下面把它找出来。每一步都用六个样本（各有三个属性）来验算。

| 符号 | 含义 | 形状 |
|---|---|---|
| $\mathbf X=(\boldsymbol x_1,\dots,\boldsymbol x_m)$ | 全部样本；和书中一样，每**列**一个 | $d\times m$ |
| $\boldsymbol x_{ij}=\boldsymbol x_i-\boldsymbol x_j$ | 差向量，这是本课的简写 | $d\times1$ |
| $\mathbf M$ | 度量矩阵（与 LLE 的 $\mathbf M$ 无关） | $d\times d$ |
| $\mathbf P$ | 线性变换 $\boldsymbol z=\mathbf P^{\mathrm T}\boldsymbol x$，给出 $d'$ 个新坐标 | $d\times d'$ |

### 第 4 步：分解度量矩阵

不是什么矩阵都能当 $\mathbf M$。首先不妨设它对称，因为交叉项 $(m_{12}+m_{21})\,ab$ 只用到两个对称位置上的元素之和。其次，距离的平方不能为负，即对任何差向量都有 $\boldsymbol x_{ij}^{\mathrm T}\mathbf M\boldsymbol x_{ij}\ge0$。这样的矩阵叫[半正定矩阵](A_maths.ipynb#半正定矩阵)，记作 $\mathbf M\succeq0$，它没有负的特征值。

于是可以像 [MDS](03_mds.ipynb) 那样给它“开平方”。把[特征向量](A_maths.ipynb#对称矩阵的特征向量)排成 $\mathbf V$ 的各列，特征值 $\lambda_k$ 放在 $\boldsymbol\Lambda$ 的对角线上，逐个开平方得到 $\boldsymbol\Lambda^{1/2}$，就有

$$\mathbf M=\mathbf V\boldsymbol\Lambda\mathbf V^{\mathrm T}=\big(\mathbf V\boldsymbol\Lambda^{1/2}\big)\big(\mathbf V\boldsymbol\Lambda^{1/2}\big)^{\mathrm T}=\mathbf P\mathbf P^{\mathrm T}.$$

书中称 $\mathbf P$ 为正交基。它的各列确实两两垂直，但长度是 $\sqrt{\lambda_k}$ 而不是 1，拉伸靠的正是这些长度。
"""

# %%
X = np.array([[4, 5, 6, 7, 5, 8], [6, 8, 5, 7, 9, 6], [3, 2, 5, 4, 4, 2]])  # d × m = 3 × 6
M = np.array([[5, -4, 1], [-4, 5, 0], [1, 0, 2]])

values, V = np.linalg.eigh(M)
P = V * np.sqrt(values)  # each column times its √λ || 每列乘以对应的 √λ
check("M = P Pᵀ", M, P @ P.T)

# %% [markdown] tags=["en"]
r"""
### Step 5. Give one factor to each side

Put $\mathbf P\mathbf P^{\mathrm T}$ into (10.34), and use the rule $(\mathbf A\mathbf B)^{\mathrm T}=\mathbf B^{\mathrm T}\mathbf A^{\mathrm T}$ on the left half:

$$\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2=\boldsymbol x_{ij}^{\mathrm T}\mathbf P\,\mathbf P^{\mathrm T}\boldsymbol x_{ij}=\big(\mathbf P^{\mathrm T}\boldsymbol x_{ij}\big)^{\mathrm T}\big(\mathbf P^{\mathrm T}\boldsymbol x_{ij}\big)=\lVert\mathbf P^{\mathrm T}\boldsymbol x_i-\mathbf P^{\mathrm T}\boldsymbol x_j\rVert_2^2$$

**Measuring with $\mathbf M$ is mapping with $\mathbf P^{\mathrm T}$ and then using the ordinary ruler.** Any $\mathbf P$ with $\mathbf P\mathbf P^{\mathrm T}=\mathbf M$ will do, whether or not its columns are at right angles. Here is one for the melons, and what it does to melon 3's gap:

$$\mathbf P=\begin{pmatrix}2&-1\\-1&2\end{pmatrix},\qquad\mathbf P^{\mathrm T}\begin{pmatrix}1\\-1\end{pmatrix}=\begin{pmatrix}3\\-3\end{pmatrix},\qquad3^2+(-3)^2=18,\ \text{as in step 3.}$$

Read backwards, this step says that *any* $\mathbf P$ gives a valid $\mathbf M$, because a squared length is never negative. So we can search for $\mathbf P$ freely. If we give it only $d'<d$ columns, $\mathbf M$ has at most $d'$ eigenvalues that are not zero (that count is its **rank**), and $\boldsymbol z$ has only $d'$ coordinates. **A low-rank metric is a dimension reduction.**
"""

# %% [markdown] tags=["zh"]
r"""
### 第 5 步：左右各分一个因子

把 $\mathbf P\mathbf P^{\mathrm T}$ 代入式 (10.34)，对左半边用转置法则 $(\mathbf A\mathbf B)^{\mathrm T}=\mathbf B^{\mathrm T}\mathbf A^{\mathrm T}$：

$$\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2=\boldsymbol x_{ij}^{\mathrm T}\mathbf P\,\mathbf P^{\mathrm T}\boldsymbol x_{ij}=\big(\mathbf P^{\mathrm T}\boldsymbol x_{ij}\big)^{\mathrm T}\big(\mathbf P^{\mathrm T}\boldsymbol x_{ij}\big)=\lVert\mathbf P^{\mathrm T}\boldsymbol x_i-\mathbf P^{\mathrm T}\boldsymbol x_j\rVert_2^2$$

**用 $\mathbf M$ 量距离，等于先用 $\mathbf P^{\mathrm T}$ 变换，再用普通的尺子量。** 只要 $\mathbf P\mathbf P^{\mathrm T}=\mathbf M$ 就行，$\mathbf P$ 的各列不垂直也没关系。比如西瓜的例子可以取下面的 $\mathbf P$，用它变换 3 号瓜的差向量，结果与第 3 步一致：

$$\mathbf P=\begin{pmatrix}2&-1\\-1&2\end{pmatrix},\qquad\mathbf P^{\mathrm T}\begin{pmatrix}1\\-1\end{pmatrix}=\begin{pmatrix}3\\-3\end{pmatrix},\qquad3^2+(-3)^2=18.$$

这一步倒过来也有用：长度的平方不会为负，所以**任意**一个 $\mathbf P$ 都给出合格的 $\mathbf M$，我们可以放开手去找 $\mathbf P$。如果只给它 $d'<d$ 列，$\mathbf M$ 的非零特征值就至多有 $d'$ 个（非零特征值的个数就是它的**秩**），$\boldsymbol z$ 也只有 $d'$ 个坐标。**低秩的度量就是一次降维。**
"""

# %%
P = np.array([[0.6, 0.1], [-0.2, 0.5], [0.3, -0.4]])  # d × d′ = 3 × 2
Z, gap = P.T @ X, X[:, 0] - X[:, 1]
check("xᵢⱼᵀ M xᵢⱼ = ‖zᵢ − zⱼ‖²", gap @ (P @ P.T) @ gap, np.sum((Z[:, 0] - Z[:, 1]) ** 2))
print(tr("rank of M:", "M 的秩："), np.linalg.matrix_rank(P @ P.T))

# %% [markdown] tags=["en"]
r"""
## Let the neighbours vote softly

With a dozen attributes nobody can drag an ellipse. We want the computer to nudge $\mathbf P$ uphill on the leave-one-out accuracy. But that score moves in jumps: a tiny nudge changes nobody's nearest neighbour, so it gives no hint of which way is up. **Neighbourhood components analysis (NCA)** smooths it.

### Step 6. Share out the vote

Instead of letting the nearest sample decide alone, give every other sample $j$ a share of the vote on sample $i$:

$$p_{ij}=\frac{\exp\big(-\lVert\boldsymbol x_i-\boldsymbol x_j\rVert_{\mathbf M}^2\big)}{\sum_{l\ne i}\exp\big(-\lVert\boldsymbol x_i-\boldsymbol x_l\rVert_{\mathbf M}^2\big)},\qquad p_{ii}=0\tag{10.35}$$

The numerator, $\exp(-q)=e^{-q}$ for a squared distance $q$, falls quickly as $q$ grows. The denominator makes the shares add up to 1. (The conditions $l\ne i$ and $p_{ii}=0$ are not in the book. We shall see shortly why they are needed.)

For melon 1 and the ordinary ruler, the numerators are $e^{-8}$, $e^{-2}$ and $e^{-4}$, and melon 3 takes 88% of the vote. Under our $\mathbf M$ they are $e^{-8}$, $e^{-18}$ and $e^{-20}$, and melon 2 takes nearly all.
"""

# %% [markdown] tags=["zh"]
r"""
## 让近邻按概率投票

属性一多，椭圆就没法用手拖了。我们希望计算机一点一点地调 $\mathbf P$，让留一法正确率往上爬。可是正确率是跳着变的：稍微动一下 $\mathbf P$，谁的最近邻都没换，也就看不出该往哪边走。**近邻成分分析**（neighbourhood components analysis，NCA）的办法是把它变光滑。

### 第 6 步：概率投票

不再由最近的那个样本说了算，而是把一票拆开，分给其余所有样本，越近的分得越多。给样本 $i$ 分类时，样本 $j$ 分到的份额是

$$p_{ij}=\frac{\exp\big(-\lVert\boldsymbol x_i-\boldsymbol x_j\rVert_{\mathbf M}^2\big)}{\sum_{l\ne i}\exp\big(-\lVert\boldsymbol x_i-\boldsymbol x_l\rVert_{\mathbf M}^2\big)},\qquad p_{ii}=0\tag{10.35}$$

分子是 $\exp(-q)=e^{-q}$，距离的平方 $q$ 一大，它就迅速减小；分母保证各份加起来是 1。（$l\ne i$ 和 $p_{ii}=0$ 这两个条件书上没有写，稍后会看到为什么少不了。）

以 1 号瓜为例。用普通的尺子，三个分子是 $e^{-8}$、$e^{-2}$、$e^{-4}$，3 号瓜占了 88% 的票；换成我们的 $\mathbf M$，分子是 $e^{-8}$、$e^{-18}$、$e^{-20}$，票几乎全归 2 号瓜。
"""

# %%
from scipy.spatial.distance import cdist  # distances between rows || 计算各行之间的距离
from scipy.special import softmax  # exp, then divide by the sum || 先取 exp，再除以总和


def votes(P, X):
    Z = P.T @ X
    squares = cdist(Z.T, Z.T) ** 2
    # exp(-∞) = 0, so no sample votes for itself. || exp(-∞) = 0，即不给自己投票。
    np.fill_diagonal(squares, np.inf)
    return softmax(-squares, axis=1)  # (10.35)


numerators = np.exp([-8, -2, -4])
check("(10.35)", votes(np.eye(2), melons)[0, 1:], numerators / numerators.sum())
melon_P = np.array([[2, -1], [-1, 2]])
shares = votes(melon_P, melons)[0, 1:]
print(tr("melons 2, 3, 4 under M:", "M 下 2、3、4 号瓜的份额："), shares.round(3))

# %% [markdown] tags=["en"]
r"""
### Step 7. Count the right votes

Let $\Omega_i$ hold the indices of the samples in the same class as sample $i$. Their shares add up to the chance that $i$ is classified rightly:

$$p_i=\sum_{j\in\Omega_i}p_{ij}\tag{10.36}$$

Add that over all the samples, and we have a smooth stand-in for the leave-one-out score:

$$\sum_{i=1}^m p_i=\sum_{i=1}^m\sum_{j\in\Omega_i}p_{ij}\tag{10.37}$$

Now write out $p_{ij}$, with $\mathbf P$ in place of $\mathbf M$ by step 5. To maximise a score is to minimise 1 minus it:

$$\min_{\mathbf P}\;1-\sum_{i=1}^m\sum_{j\in\Omega_i,\,j\ne i}\frac{\exp\big(-\lVert\mathbf P^{\mathrm T}\boldsymbol x_i-\mathbf P^{\mathrm T}\boldsymbol x_j\rVert_2^2\big)}{\sum_{l\ne i}\exp\big(-\lVert\mathbf P^{\mathrm T}\boldsymbol x_i-\mathbf P^{\mathrm T}\boldsymbol x_l\rVert_2^2\big)}\tag{10.38}$$

(10.37) is a count between 0 and $m$, not a rate, so (10.38) is usually negative. Dividing by $m$ gives the **mean $p_i$**, which reads as an accuracy and is best at the same $\mathbf P$.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 7 步：数一数投对的票

用 $\Omega_i$ 表示与样本 $i$ 同类的样本的下标集合。把它们的票加起来，就是 $i$ 被分对的概率：

$$p_i=\sum_{j\in\Omega_i}p_{ij}\tag{10.36}$$

再对所有样本求和，就得到留一法的得分，而且它随 $\mathbf P$ 光滑地变化：

$$\sum_{i=1}^m p_i=\sum_{i=1}^m\sum_{j\in\Omega_i}p_{ij}\tag{10.37}$$

最后代入 $p_{ij}$，并按第 5 步把 $\mathbf M$ 换成 $\mathbf P$。让得分最大，就是让“1 减得分”最小：

$$\min_{\mathbf P}\;1-\sum_{i=1}^m\sum_{j\in\Omega_i,\,j\ne i}\frac{\exp\big(-\lVert\mathbf P^{\mathrm T}\boldsymbol x_i-\mathbf P^{\mathrm T}\boldsymbol x_j\rVert_2^2\big)}{\sum_{l\ne i}\exp\big(-\lVert\mathbf P^{\mathrm T}\boldsymbol x_i-\mathbf P^{\mathrm T}\boldsymbol x_l\rVert_2^2\big)}\tag{10.38}$$

式 (10.37) 是 0 到 $m$ 之间的“个数”，不是比率，所以式 (10.38) 通常是负的。除以 $m$ 得到 **$p_i$ 的均值**，它才能当正确率来读，而最优的 $\mathbf P$ 不变。
"""

# %%
y = np.array([0, 0, 1, 1, 0, 1])  # the classes of our six samples || 六个样本的类别
same = y[:, None] == y  # True at (i, j) if j is in Ω_i || j 属于 Ω_i 时，(i, j) 处为 True
p = votes(P, X)
p_right = (p * same).sum(axis=1)  # (10.36)
# Sample 0's classmates are samples 1 and 4. || 样本 0 的同类是样本 1 和样本 4。
check("(10.36)", p_right[0], p[0, 1] + p[0, 4])
print(f"(10.37) {p_right.sum():.2f}    (10.38) {1 - p_right.sum():.2f}")

# %% [markdown] tags=["en"]
r"""
### The first trap: a sample must not vote for itself

As printed, the sums include the sample itself, at distance 0. Let us see what that does on 100 points whose labels are **coin tosses**, where no honest score can be far from 50%. All that we do is magnify the space: $\mathbf P=s\mathbf I$.
"""

# %% [markdown] tags=["zh"]
r"""
### 第一个坑：样本不能给自己投票

照书上的写法，求和时样本自己也算在内，距离为 0。这会怎样？取 100 个点，标记全靠**抛硬币**决定，不作弊的话，得分应该在 50% 上下。我们什么也不学，只把空间放大：$\mathbf P=s\mathbf I$。
"""

# %%
rng = np.random.default_rng(0)
points, coins = rng.standard_normal((2, 100)), rng.integers(2, size=100)
same_coin = coins[:, None] == coins
print(tr("  s      own vote   no own vote", "  s     含自己的票    不含自己的票"))
for s in (1, 10, 100):
    squares = cdist(s * points.T, s * points.T) ** 2
    with_own = np.sum(softmax(-squares, axis=1) * same_coin) / 100
    without = np.sum(votes(s * np.eye(2), points) * same_coin) / 100
    print(f"{s:>3}  {with_own:>12.0%}  {without:>12.0%}")

# %% [markdown] tags=["en"]
r"""
A perfect score on random labels. Magnifying pushes everyone else away, until each sample hears only itself, and it always agrees with itself. An optimiser would take this free gift and learn nothing. **Leave-one-out must leave the one out.**

## Which way is uphill?

The **gradient** of a score is a table with the shape of $\mathbf P$. Each entry says how fast the score rises as that entry of $\mathbf P$ rises. The book does not give it, so we derive it, writing $\nabla$ for "the gradient of" and $q_{ij}=\lVert\mathbf P^{\mathrm T}\boldsymbol x_{ij}\rVert_2^2$ for a squared distance. The chain is $\mathbf P\to q_{ij}\to p_{ij}\to p_i$, and we take a link at a time.

Any gradient can also be *measured*, slowly: nudge one entry up and down, and divide the change in the score by the change in the entry. These **finite differences** will check each step.
"""

# %% [markdown] tags=["zh"]
r"""
标记是随机的，居然得了满分。空间一放大，别的样本都被推远，每个样本只听得见自己的声音，而自己当然和自己同类。优化算法一定会捡这个便宜，结果什么也没学到。**留一法，就得真把那一个留出去。**

## 哪边是上坡？

得分的**梯度**是一张与 $\mathbf P$ 同样形状的表，每个元素表示：$\mathbf P$ 的这个元素增大时，得分涨得有多快。书中没有给出梯度，我们自己来推。用 $\nabla$ 表示“求梯度”，用 $q_{ij}=\lVert\mathbf P^{\mathrm T}\boldsymbol x_{ij}\rVert_2^2$ 表示距离的平方。影响是沿着 $\mathbf P\to q_{ij}\to p_{ij}\to p_i$ 传过去的，我们一环一环地算。

梯度也可以用笨办法**量**出来：把一个元素稍稍调大、再稍稍调小，用得分的变化除以元素的变化。这叫**有限差分**（finite differences），下面每一步都用它来验算。
"""


# %%
def measured_gradient(score, P, nudge=1e-5):
    slopes = np.zeros(P.shape)
    for entry in np.ndindex(P.shape):
        step = np.zeros(P.shape)
        step[entry] = nudge
        slopes[entry] = (score(P + step) - score(P - step)) / (2 * nudge)
    return slopes


# %% [markdown] tags=["en"]
r"""
### Step 8. One squared distance

For plain numbers, the derivative of $(ax)^2$ with respect to $a$ is $2x^2a$. [Rule 4 for matrices](A_maths.ipynb#Matrix-derivatives) looks the same:

$$\nabla q_{ij}=2\,\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}\mathbf P$$

The shapes are $(d\times1)(1\times d)(d\times d')$, which is $d\times d'$, like $\mathbf P$. Moving $\mathbf P$ this way pushes $i$ and $j$ apart.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 8 步：一个距离的平方

如果都是普通的数，$(ax)^2$ 对 $a$ 的导数是 $2x^2a$。[矩阵求导的第 4 条法则](A_maths.ipynb#矩阵求导)形式完全相同：

$$\nabla q_{ij}=2\,\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}\mathbf P$$

形状是 $(d\times1)(1\times d)(d\times d')$，即 $d\times d'$，与 $\mathbf P$ 相同。让 $\mathbf P$ 朝这个方向动，就会把 $i$ 和 $j$ 推开。
"""


# %%
def dq(i, j):
    gap = X[:, i] - X[:, j]
    return 2 * np.outer(gap, gap) @ P  # np.outer(x, x) is x xᵀ || np.outer(x, x) 就是 x xᵀ


measured = measured_gradient(lambda P: np.sum((P.T @ (X[:, 0] - X[:, 1])) ** 2), P)
check("∇qᵢⱼ", dq(0, 1), measured, 1e-6)  # i = 0, j = 1

# %% [markdown] tags=["en"]
r"""
### Step 9. One vote

A logarithm turns the fraction (10.35) into a difference, which is easier to differentiate:

$$\ln p_{ij}=-q_{ij}-\ln\sum_{l\ne i}e^{-q_{il}}$$

Take the gradient of both sides, using $\nabla\ln u=\nabla u/u$ and $\nabla e^{-q}=-e^{-q}\,\nabla q$:

$$\frac{\nabla p_{ij}}{p_{ij}}=-\nabla q_{ij}+\frac{\sum_{l\ne i}e^{-q_{il}}\,\nabla q_{il}}{\sum_{l\ne i}e^{-q_{il}}}$$

In the last fraction each $e^{-q_{il}}$, divided by the sum below, is just $p_{il}$; and as $p_{ii}=0$, we may let $l$ run over all the samples. Multiply through by $p_{ij}$:

$$\nabla p_{ij}=p_{ij}\Big(\sum_l p_{il}\,\nabla q_{il}-\nabla q_{ij}\Big)$$

So $j$ gains votes when it comes closer, or when its rivals move away.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 9 步：一份票

先取对数，把式 (10.35) 的除法变成减法，求导就容易了：

$$\ln p_{ij}=-q_{ij}-\ln\sum_{l\ne i}e^{-q_{il}}$$

两边求梯度，用到 $\nabla\ln u=\nabla u/u$ 和 $\nabla e^{-q}=-e^{-q}\,\nabla q$：

$$\frac{\nabla p_{ij}}{p_{ij}}=-\nabla q_{ij}+\frac{\sum_{l\ne i}e^{-q_{il}}\,\nabla q_{il}}{\sum_{l\ne i}e^{-q_{il}}}$$

最后那个分式里，每个 $e^{-q_{il}}$ 除以分母，恰好就是 $p_{il}$；又因为 $p_{ii}=0$，不妨让 $l$ 取遍所有样本。两边再乘以 $p_{ij}$：

$$\nabla p_{ij}=p_{ij}\Big(\sum_l p_{il}\,\nabla q_{il}-\nabla q_{ij}\Big)$$

可见 $j$ 的票要变多，要么自己靠近，要么对手走远。
"""

# %%
rivals = sum(p[0, other] * dq(0, other) for other in range(6))
measured = measured_gradient(lambda P: votes(P, X)[0, 1], P)
check("∇pᵢⱼ", p[0, 1] * (rivals - dq(0, 1)), measured, 1e-6)

# %% [markdown] tags=["en"]
r"""
### Step 10. Add them up

Add step 9 over $j\in\Omega_i$. The sum over $l$ is the same each time, and the $p_{ij}$ in front of it add up to $p_i$:

$$\nabla p_i=p_i\sum_l p_{il}\,\nabla q_{il}-\sum_{j\in\Omega_i}p_{ij}\,\nabla q_{ij}$$

To merge the two sums, rename $l$ as $j$, and let $[j\in\Omega_i]$ be 1 for a classmate and 0 otherwise. Both then run over every $j$, and share the factor $p_{ij}\,\nabla q_{ij}$:

$$\nabla p_i=\sum_j p_{ij}\big(p_i-[j\in\Omega_i]\big)\,\nabla q_{ij}$$

Finally add over $i$, and put in step 8:

$$\nabla\sum_i p_i=2\sum_i\sum_j\underbrace{p_{ij}\big(p_i-[j\in\Omega_i]\big)}_{\text{push}}\;\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}\,\mathbf P$$

For a classmate the push is $p_{ij}(p_i-1)$, which is negative: a pull. For any other sample it is $p_{ij}\,p_i$, positive. Both fade with $p_{ij}$. **NCA pulls near classmates in, pushes near strangers out, and ignores whatever is far away.**
"""

# %% [markdown] tags=["zh"]
r"""
### 第 10 步：全部加起来

把第 9 步的结果对 $j\in\Omega_i$ 求和。对 $l$ 的那个和每次都一样，它前面的各个 $p_{ij}$ 加起来正是 $p_i$：

$$\nabla p_i=p_i\sum_l p_{il}\,\nabla q_{il}-\sum_{j\in\Omega_i}p_{ij}\,\nabla q_{ij}$$

为了合并两个求和号，把 $l$ 改名为 $j$，并规定 $[j\in\Omega_i]$ 在同类时取 1，否则取 0。这样两个和都取遍所有的 $j$，可以提出公因子 $p_{ij}\,\nabla q_{ij}$：

$$\nabla p_i=\sum_j p_{ij}\big(p_i-[j\in\Omega_i]\big)\,\nabla q_{ij}$$

最后对 $i$ 求和，代入第 8 步：

$$\nabla\sum_i p_i=2\sum_i\sum_j\underbrace{p_{ij}\big(p_i-[j\in\Omega_i]\big)}_{\text{推力}}\;\boldsymbol x_{ij}\boldsymbol x_{ij}^{\mathrm T}\,\mathbf P$$

对同类，推力是 $p_{ij}(p_i-1)$，为负，其实是拉力；对异类，推力是 $p_{ij}\,p_i$，为正。两者都随 $p_{ij}$ 减小而消失。**NCA 把身边的同类拉近，把身边的异类推开，远处的一概不管。**
"""


# %%
def gradient(P, X, y):
    p, total = votes(P, X), 0
    for i in range(len(y)):
        classmate = y == y[i]  # [j ∈ Ω_i], for every j || 对每个 j 给出 [j ∈ Ω_i]
        p_i = p[i] @ classmate
        push = p[i] * (p_i - classmate)
        gaps = X[:, [i]] - X  # column j is x_ij || 第 j 列是 x_ij
        total += (push * gaps) @ gaps.T  # Σ_j push · x_ij x_ijᵀ || Σ_j 推力 · x_ij x_ijᵀ
    return 2 * total @ P


measured = measured_gradient(lambda P: np.sum(votes(P, X) * same), P)
check(tr("The gradient of (10.37)", "式 (10.37) 的梯度"), gradient(P, X, y), measured, 1e-6)

# %% [markdown] tags=["en"]
r"""
## Watch it learn

Training is now a loop: compute the gradient, move $\mathbf P$ uphill, repeat. Below, $\mathbf P$ has two columns, so that we can see the result, and starts from [PCA](04_pca.ipynb)'s two directions, found once the attributes are on a common scale. Half of the samples are **held out**: NCA never sees them, and each is classified by its nearest training sample.
"""

# %% [markdown] tags=["zh"]
r"""
## 看它怎样学

训练就是一个循环：算梯度，让 $\mathbf P$ 往上坡走一步，再来一遍。为了能画出来，下面的 $\mathbf P$ 只有两列，初值是统一量纲之后 [PCA](04_pca.ipynb) 的前两个方向。一半样本留作**测试样本**：NCA 从不接触它们，分类时看的是离它们最近的训练样本。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Of 20 attributes, 2 tell the classes apart and 18 are noise. Can NCA, which learns a map from the labels, find the two? And if the labels are random, how high can its score on the training samples go?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 20 个属性中只有 2 个能区分类别，其余 18 个是噪声。NCA 根据标记来学习变换，它找得到这两个吗？如果标记是随机的，它在训练样本上的得分又能有多高？
"""

# %%
explore.Training()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Press ▶. At iteration 0 the classes are mixed, because PCA looks for spread and the spread here is noise. A few iterations later they have come apart, in the held-out panel too.
- On *Digits* the training score goes on climbing long after the held-out one has stopped. Those later iterations only fit the training samples.
- *Nothing to learn* has random labels, yet the training score still nears 100%, with no self-votes: the $60\times2$ entries of $\mathbf P$ can arrange 60 samples almost at will. The held-out panel stays mixed. **Only held-out samples tell you what was learned.**

## Build it yourself

Here is the loop, with steps of a fixed size. The book suggests stochastic gradient descent, which estimates the same gradient from a few samples at a time. From here on the data come one **row** per sample, as in scikit-learn, so we transpose on the way in, and map with `samples @ P`.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 点 ▶ 播放。第 0 轮时三类混在一起，因为 PCA 找的是散得最开的方向，而这里散得最开的是噪声。几轮之后三类就分开了，测试样本也一样。
- 在手写数字上，测试得分早已不动，训练得分却还在涨。后面那些轮只是在迁就训练样本。
- “无中生有”的标记是随机的，可即使不给自己投票，训练得分也能接近 100%：$\mathbf P$ 有 $60\times2$ 个数可调，60 个样本几乎想怎么摆就怎么摆。测试样本则依然混在一起。**学没学到东西，只有测试样本说了算。**

## 自己动手实现

下面是步长固定的训练循环。书中建议用随机梯度下降，也就是每次只用少数样本来估计这同一个梯度。从这里起，数据按 scikit-learn 的习惯每**行**一个样本，所以传入时要转置，变换则写成 `samples @ P`。
"""


# %%
from zhou_ch10.methods.nca import soft_accuracy


def textbook_nca(samples, labels, rate=2, iterations=30):
    P = 0.5 * np.eye(samples.shape[1])  # the ordinary ruler, halved || 普通的尺子，缩小一半
    for _ in range(iterations):
        P = P + rate * gradient(P, samples.T, labels) / len(samples)
    return P


# The course's NCA climbs the same slope, that of the mean p_i. || 本课程的 NCA 爬的是同一个坡：p_i 均值的梯度。
_, slope = soft_accuracy(P, X.T, y)
check(
    tr("zhou_ch10 has the same gradient", "与 zhou_ch10 的梯度一致"),
    gradient(P, X, y) / len(y),
    slope,
)


# %% [markdown] tags=["en"]
r"""
We try it on 178 wines of three grape varieties, with 13 chemical measurements each, in very different units. The usual remedy is to **standardise**: give every attribute mean 0 and standard deviation 1. The shift changes no distance, so this is just a diagonal $\mathbf P$, chosen without the labels. Can a learned $\mathbf P$ do better?

One split of so few wines is mostly luck, so we average over ten. In each, everything is fitted on 70% of the wines and scored on the rest.
"""

# %% [markdown] tags=["zh"]
r"""
拿葡萄酒数据来试：178 个样本，分属三个葡萄品种，每个样本有 13 项化学指标，单位不同，数值大小相差悬殊。常见的对策是**标准化**，即把每个属性都调成均值 0、标准差 1。平移不改变距离，所以这其实就是一个对角的 $\mathbf P$，只不过没有参考标记。学出来的 $\mathbf P$ 能更好吗？

样本这么少，只划分一次多半靠运气，所以取十次划分的平均。每次都只用 70% 的样本来拟合，用其余样本打分。
"""

# %%
from sklearn.datasets import load_digits, load_wine
from sklearn.model_selection import train_test_split
from sklearn.neighbors import NeighborhoodComponentsAnalysis

from zhou_ch10 import MMC, NCA, PCA, KNNClassifier


def five_maps(train, y_train):
    S = np.diag(1 / train.std(axis=0))  # train @ S is standardised || train @ S 即标准化
    library = NeighborhoodComponentsAnalysis().fit(train @ S, y_train)
    return {
        tr("raw attributes", "原始属性"): np.eye(13),
        tr("standardised", "标准化"): S,
        "textbook_nca": S @ textbook_nca(train @ S, y_train),
        "scikit-learn": S @ library.components_.T,  # components_ is Pᵀ || components_ 就是 Pᵀ
        "zhou_ch10": NCA().fit(train, y_train).components_.T,
    }


# %%
def held_out(P, split):
    train, test, y_train, y_test = split
    return KNNClassifier(1).fit(train @ P, y_train).score(test @ P, y_test)


wine, scores = load_wine(), {}
for seed in range(10):
    split = train_test_split(wine.data, wine.target, test_size=0.3, random_state=seed)
    train, _, y_train, _ = split
    for name, candidate in five_maps(train, y_train).items():
        scores[name] = scores.get(name, 0) + held_out(candidate, split) / 10
for name, score in scores.items():
    print(f"{score:.0%}  {name}")

# %% [markdown] tags=["en"]
r"""
Most of the gain comes from mending the units, and learning adds only about one point more. The three versions of NCA score alike, though they do not find the same $\mathbf P$: they start and step differently, and (10.38) has many *local optima*, false summits from which no small step leads up. This course's `NCA` takes out the units by itself, so it was given the raw wines.

### Low rank as reduction

Now give $\mathbf P$ only $d'$ columns. We train on 500 handwritten digits of 64 pixels, and hold out the other 1,297.
"""

# %% [markdown] tags=["zh"]
r"""
大部分提升来自统一量纲，学习只在此之上多赚了约一个百分点。三种 NCA 的得分相近，但找到的 $\mathbf P$ 并不相同：它们的起点和走法不一样，而式 (10.38) 有许多局部最优解，好比一座座小山头，爬上去就走不动了。本课程的 `NCA` 会自行消去量纲，所以直接给了它原始数据。

### 用低秩来降维

现在只给 $\mathbf P$ 留 $d'$ 列。手写数字有 64 个像素，我们用 500 张来训练，其余 1297 张用来测试。
"""

# %%
digits = load_digits()
split = train_test_split(digits.data, digits.target, train_size=500, random_state=0)
train, _, y_train, _ = split
ranks = [2, 3, 5, 10, 20]
pca = [held_out(PCA(n).fit(train).components_.T, split) for n in ranks]
nca = [held_out(NCA(n).fit(train, y_train).components_.T, split) for n in ranks]
explore.accuracy_by_rank(ranks, pca, nca, unreduced=held_out(np.eye(64), split))

# %% [markdown] tags=["en"]
r"""
When dimensions are scarce, it pays to choose them with the labels. By 20 there is room for nearly everything, and PCA does as well.

*Wine and digits: UCI Machine Learning Repository, CC BY 4.0, as shipped with scikit-learn.*

## Learning from pairs

Sometimes there are no labels, only hints: "these two photographs show the same person; those two do not". Collect the alike pairs in the **must-link** set $\mathcal M$, and the unlike ones in the **cannot-link** set $\mathcal C$. (The curly $\mathcal M$ is a set of pairs; the bold $\mathbf M$ is still the matrix.) The book asks for

$$\min_{\mathbf M}\sum_{(\boldsymbol x_i,\boldsymbol x_j)\in\mathcal M}\lVert\boldsymbol x_i-\boldsymbol x_j\rVert_{\mathbf M}^2\qquad\text{s.t.}\quad\sum_{(\boldsymbol x_i,\boldsymbol x_k)\in\mathcal C}\lVert\boldsymbol x_i-\boldsymbol x_k\rVert_{\mathbf M}^2\ge1,\quad\mathbf M\succeq0\tag{10.39}$$

In words: bring the must-link pairs as close as you can, subject to (s.t.) keeping the cannot-link pairs apart. Without that constraint, $\mathbf M=\mathbf 0$ would win. The problem is **convex**: unlike NCA it has no false summits, and any local optimum is the best there is.

### The second trap: squares leave one dimension

Try it on paper, with weights $w_1$ and $w_2$ only. Two must-link pairs have gaps $(0.1;\,0)$ and $(0;\,0.2)$. Two cannot-link pairs have gaps $(1;\,0)$ and $(0;\,1)$. By (10.33) a gap $(a;b)$ has squared length $w_1a^2+w_2b^2$, so (10.39) reads

$$\min\;0.01\,w_1+0.04\,w_2\qquad\text{s.t.}\quad w_1+w_2\ge1.$$

This is shopping. You must buy one unit in all, at a price of 0.01 in the first shop or 0.04 in the second. You buy everything in the first: $w_1=1$, $w_2=0$. The second attribute is gone, and **the second cannot-link pair is at distance 0.** The constraint only watches the sum.

### Step 11. It always happens

A full $\mathbf M$ just has more shops: one for every direction. In step 4, column $k$ of $\mathbf P$ was the eigenvector $\boldsymbol v_k$ times $\sqrt{\lambda_k}$. So by step 5,

$$\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2=\lambda_1(\boldsymbol v_1^{\mathrm T}\boldsymbol x_{ij})^2+\dots+\lambda_d(\boldsymbol v_d^{\mathrm T}\boldsymbol x_{ij})^2$$

These are weights again, on the gap's projections onto the $\boldsymbol v_k$. Add $(\boldsymbol v^{\mathrm T}\boldsymbol x_{ij})^2$ over the must-link pairs and call it $\mathrm{cost}(\boldsymbol v)$; over the cannot-link pairs, $\mathrm{gain}(\boldsymbol v)$. Then (10.39) is

$$\min\;\sum_k\lambda_k\,\mathrm{cost}(\boldsymbol v_k)\qquad\text{s.t.}\quad\sum_k\lambda_k\,\mathrm{gain}(\boldsymbol v_k)\ge1.$$

Each direction sells gain at a fixed price, cost ÷ gain, however much you buy. Any mixture pays an average of its prices, so it cannot beat the cheapest alone. **One direction is always enough: $\mathbf M$ has rank one**, unless two directions tie exactly.
"""

# %% [markdown] tags=["zh"]
r"""
只能留几维时，参考标记来挑方向效果更好。到了 20 维，该装的差不多都装得下，PCA 也就不相上下了。

*葡萄酒和手写数字数据来自 UCI 机器学习库（CC BY 4.0），随 scikit-learn 提供。*

## 从样本对中学习

有时没有类别标记，只有一些线索：“这两张照片是同一个人，那两张不是。”把相似的样本对放进**必连**（must-link）集合 $\mathcal M$，不相似的放进**勿连**（cannot-link）集合 $\mathcal C$。（花体的 $\mathcal M$ 是样本对的集合，粗体的 $\mathbf M$ 仍是矩阵。）书中要解的是

$$\min_{\mathbf M}\sum_{(\boldsymbol x_i,\boldsymbol x_j)\in\mathcal M}\lVert\boldsymbol x_i-\boldsymbol x_j\rVert_{\mathbf M}^2\qquad\text{s.t.}\quad\sum_{(\boldsymbol x_i,\boldsymbol x_k)\in\mathcal C}\lVert\boldsymbol x_i-\boldsymbol x_k\rVert_{\mathbf M}^2\ge1,\quad\mathbf M\succeq0\tag{10.39}$$

意思是：让必连的样本尽量靠近，条件（s.t.）是勿连的样本得隔开。没有这个约束，取 $\mathbf M=\mathbf 0$、把所有样本缩成一点就行了。这是一个**凸优化**问题：与 NCA 不同，它的局部最优就是全局最优。

### 第二个坑：带上平方，只剩一维

先在纸上试试，只学两个权重 $w_1$、$w_2$。设两对必连样本的差向量是 $(0.1;\,0)$ 和 $(0;\,0.2)$，两对勿连样本的差向量是 $(1;\,0)$ 和 $(0;\,1)$。按式 (10.33)，差向量 $(a;b)$ 对应的距离平方是 $w_1a^2+w_2b^2$，式 (10.39) 就成了

$$\min\;0.01\,w_1+0.04\,w_2\qquad\text{s.t.}\quad w_1+w_2\ge1.$$

这好比买东西：总共要买一斤，第一家店单价 0.01，第二家 0.04。当然全在第一家买：$w_1=1$，$w_2=0$。第二个属性就此消失，**第二对勿连样本的距离变成了 0。** 约束只管总和，不管每一对。

### 第 11 步：这不是巧合

换成完整的 $\mathbf M$，只不过店多了：每个方向都是一家店。第 4 步中，$\mathbf P$ 的第 $k$ 列是特征向量 $\boldsymbol v_k$ 乘以 $\sqrt{\lambda_k}$，再由第 5 步得

$$\lVert\boldsymbol x_{ij}\rVert_{\mathbf M}^2=\lambda_1(\boldsymbol v_1^{\mathrm T}\boldsymbol x_{ij})^2+\dots+\lambda_d(\boldsymbol v_d^{\mathrm T}\boldsymbol x_{ij})^2$$

这仍是加权，只是加在差向量沿各个 $\boldsymbol v_k$ 的投影上。把 $(\boldsymbol v^{\mathrm T}\boldsymbol x_{ij})^2$ 对必连样本对求和，记作花费 $\mathrm{cost}(\boldsymbol v)$；对勿连样本对求和，记作收获 $\mathrm{gain}(\boldsymbol v)$。式 (10.39) 就变成

$$\min\;\sum_k\lambda_k\,\mathrm{cost}(\boldsymbol v_k)\qquad\text{s.t.}\quad\sum_k\lambda_k\,\mathrm{gain}(\boldsymbol v_k)\ge1.$$

每个方向的单价都是“花费 ÷ 收获”，买多买少一个价。几家混着买，付的是平均价，不可能低于最便宜的那一家。**所以一个方向就够了，$\mathbf M$ 的秩是 1**，除非恰好有两个方向同价。
"""

# %%
must = np.array([X[:, i] - X[:, j] for i, j in [(0, 1), (0, 4), (2, 3), (3, 5), (2, 5)]])
cannot = np.array([X[:, i] - X[:, k] for i, k in [(0, 2), (1, 3), (4, 5), (1, 2)]])
# M, V and values are those of step 4. || M、V、values 沿用第 4 步的。
cost = np.sum((must @ V) ** 2, axis=0)  # one number for each v_k || 每个 v_k 对应一个数
gain = np.sum((cannot @ V) ** 2, axis=0)
check("Σ λ cost", sum(g @ M @ g for g in must), values @ cost)
check("Σ λ gain", sum(g @ M @ g for g in cannot), values @ gain)
check_at_most(
    tr("Cheapest price ≤ the mixture's price", "最低单价 ≤ 混着买的均价"),
    min(cost / gain),
    (values @ cost) / (values @ gain),
)

# %% [markdown] tags=["en"]
r"""
### Step 12. Drop the square

The paper that the book cites (Xing, Ng, Jordan and Russell, 2003) has plain distances in the constraint:

$$\sum_{(\boldsymbol x_i,\boldsymbol x_k)\in\mathcal C}\lVert\boldsymbol x_i-\boldsymbol x_k\rVert_{\mathbf M}\ge1$$

In our paper example that is $\sqrt{w_1}+\sqrt{w_2}\ge1$. A square root rises steeply at first and then flattens, so each shop gets dearer the more you buy, and it pays to visit both. There is no point in buying more than 1, so put $w_1=t^2$ and $w_2=(1-t)^2$, and set the slope of the cost to zero:

$$\frac{\mathrm d}{\mathrm dt}\Big(0.01\,t^2+0.04\,(1-t)^2\Big)=0.1\,t-0.08=0$$

So $t=0.8$, $w_1=0.64$ and $w_2=0.04$: **both attributes survive.**

This form is known as MMC (Mahalanobis metric for clustering), and it is what this course's `MMC` solves. (If your printing of the book has no square in the constraint, it is this form already.)
"""

# %% [markdown] tags=["zh"]
r"""
### 第 12 步：去掉平方

书中所引的论文（Xing、Ng、Jordan 和 Russell，2003）在约束里用的是距离本身：

$$\sum_{(\boldsymbol x_i,\boldsymbol x_k)\in\mathcal C}\lVert\boldsymbol x_i-\boldsymbol x_k\rVert_{\mathbf M}\ge1$$

在纸上的例子里，就是 $\sqrt{w_1}+\sqrt{w_2}\ge1$。平方根起初涨得快，后来越来越慢，相当于每家店都越买越贵，于是两家都买才划算。买够 1 就不必多买，所以可设 $w_1=t^2$，$w_2=(1-t)^2$，再令花费的导数为 0：

$$\frac{\mathrm d}{\mathrm dt}\Big(0.01\,t^2+0.04\,(1-t)^2\Big)=0.1\,t-0.08=0$$

解得 $t=0.8$，即 $w_1=0.64$，$w_2=0.04$，**两个属性都保住了。**

这种形式通常叫 MMC（Mahalanobis metric for clustering），本课程的 `MMC` 解的就是它。（如果你手里那一印次的约束不带平方，那就已经是这种形式了。）
"""

# %%
# The gaps from the first point are those on paper. || 各点与第一个点的差，正是纸上例子中的差向量。
five = np.array([[2, 3], [2.1, 3], [2, 3.2], [3, 3], [2, 4]])
mmc = MMC().fit(five, must_link=[(0, 1), (0, 2)], cannot_link=[(0, 3), (0, 4)])
check(
    tr("MMC finds the same weights", "MMC 求出同样的权重"), np.diag(mmc.metric_), [0.64, 0.04], 1e-5
)

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** A triangular tower has two floors, with a clump of samples in each corner of each. If the must-link ("alike") pairs join samples of the same corner, on either floor, which direction does the learned metric squash? What if they join samples of the same floor?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 一座三角形的楼有上下两层，每层的三个角上各有一团样本。如果必连（“相似”）约束连的都是同一个角的样本，不分楼层，学得的度量会压扁哪个方向？如果连的都是同一层的呢？
"""

# %%
explore.Links()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Grouped by corner, the two floors are pressed into one and a triangle remains. Grouped by floor, only the height remains. The points are the same: **the pairs decide what "similar" means.** (The colours are for you; MMC sees only the pairs.)
- Press *As printed*. With squares in the constraint, the triangle is crushed onto a line and two groups overlap. More pairs never bring the second dimension back.
- Dropping the square *allows* a higher rank, but does not force it. With only a few pairs, MMC too settles for a line.

## How it fails

**One ellipse must serve everywhere.** Go back to the first explorer and press *No ellipse fits*. The stripes run one way on the left and another on the right, and whichever half you serve, you fail the other. A metric matrix amounts to a linear map, so like PCA it can stretch and tilt but never unbend.

**It can learn what is not there.** $\mathbf P$ has $d\times d'$ free numbers. With few samples they fit noise, as the random labels showed.

**It needs to be told.** Every earlier reduction worked from the samples alone. This one needs labels or pairs, and may throw away whatever they do not ask for.

So no method wins everywhere. The [next lesson](09_compare.ipynb) puts them all on the same data.

## Exercises

Replace each `...` and press **Shift+Enter**. A wrong answer tells you what went wrong.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 按角分组，两层被压成一层，剩下一个三角形；按层分组，就只剩下高度。点还是那些点，**什么叫“相似”，是约束说了算。** （颜色是给你看的，MMC 只看得到样本对。）
- 点“照书上的写法”，约束带上平方，三角形就被压成一条线，有两组叠在了一起。约束再多，第二维也回不来。
- 去掉平方只是**允许**秩更高，并不保证。约束很少时，MMC 同样只给出一条线。

## 它在哪里失灵

**处处都得用同一个椭圆。** 回到第一个交互图，点“顾此失彼”。左右两半的条纹走向不同，顾得了这一半，就顾不了那一半。度量矩阵只相当于一个线性变换，和 PCA 一样，能拉伸，能转向，却不能把弯的掰直。

**它会无中生有。** $\mathbf P$ 有 $d\times d'$ 个数可调，样本一少就会去拟合噪声，随机标记的例子就是这样。

**它得有人指点。** 前面的降维方法只看样本本身；度量学习却需要标记或约束，而且凡是它们没要求保留的，都可能被扔掉。

可见没有哪种方法处处最好。[下一课](09_compare.ipynb)把它们放在同样的数据上比一比。

## 练习

把 `...` 换成你的答案，再按 **Shift+Enter**。答错了，它会告诉你错在哪里。
"""

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 1. By hand

Find the **squared** Mahalanobis distance (10.34) between $\boldsymbol x_i=(4;1)$ and $\boldsymbol x_j=(2;2)$, for $\mathbf M=\begin{pmatrix}2&1\\1&3\end{pmatrix}$.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 1：手算

设 $\mathbf M=\begin{pmatrix}2&1\\1&3\end{pmatrix}$，按式 (10.34) 求 $\boldsymbol x_i=(4;1)$ 与 $\boldsymbol x_j=(2;2)$ 之间马氏距离的**平方**。
"""

# %% tags=["exercise"]
squared_distance = ...

grade("metric.mahalanobis", squared_distance)

# %% [markdown] tags=["en", "hint"]
r"""
Subtract first, and keep the signs.

Multiply the gap by $\mathbf M$. Then take the inner product of the result with the gap.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
先求差向量，注意保留符号。

用 $\mathbf M$ 乘差向量，再把结果与差向量做内积。
"""

# %% [markdown] tags=["en", "solution"]
r"""
The gap is $(2;-1)$, and $\mathbf M$ times it is $(3;-1)$. Their inner product is 7.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
差向量是 $(2;-1)$，乘以 $\mathbf M$ 得 $(3;-1)$，两者的内积是 7。
"""

# %% tags=["solution"]
squared_distance = 2 * 3 + (-1) * (-1)

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 2. Predict

Four samples lie on a line at 0, 1, 3 and 7, with classes A, A, B and B. NCA's map multiplies them by a number $s$, and no sample votes for itself. As $s$ grows very large, what does the mean of the $p_i$ of (10.36) approach? Give a number between 0 and 1.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 2：预测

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
### Exercise 3. Write it

`M` is a symmetric $d\times d$ metric matrix with positive eigenvalues. Return a $d\times d$ matrix $\mathbf P$ with $\mathbf P\mathbf P^{\mathrm T}=\mathbf M$. There are many, and any is accepted.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 3：写函数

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
### Exercise 4. Find the bug

This should give NCA's votes $p_{ij}$ for mapped samples `Z`, one row per sample. Its rows add up to 1, yet NCA trained with it scores 100% on any labels at all. Mend it.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 4：找错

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
### Exercise 5. Break it

Find a symmetric $2\times2$ matrix whose four entries are all positive, and a gap $\boldsymbol x_i-\boldsymbol x_j$, for which the "squared distance" (10.34) is negative.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 5：让它失灵

找一个四个元素都为正的 $2\times2$ 对称矩阵，再找一个差向量 $\boldsymbol x_i-\boldsymbol x_j$，使式 (10.34) 算出的“距离的平方”是负数。
"""

# %% tags=["exercise"]
bad_M = [[..., ...], [..., ...]]
bad_gap = [..., ...]

grade("metric.negative_square", (bad_M, bad_gap))

# %% [markdown] tags=["en", "hint"]
r"""
For a gap $(a;b)$ the result is $m_{11}a^2+m_{22}b^2+2m_{12}ab$. Which term can be negative?

Give $a$ and $b$ opposite signs, and make $m_{12}$ large.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
差向量为 $(a;b)$ 时，结果是 $m_{11}a^2+m_{22}b^2+2m_{12}ab$。哪一项可能为负？

让 $a$、$b$ 异号，再把 $m_{12}$ 取大一些。
"""

# %% [markdown] tags=["en", "solution"]
r"""
This gives $1+1-4=-2$. The matrix has eigenvalues 3 and $-1$, and the gap is an eigenvector of the negative one. Learning $\mathbf P$ instead of $\mathbf M$ rules this out.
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

1. Weights stretch the circle of equal distance along the axes; a full metric matrix $\mathbf M$ can also tilt it.
2. $\mathbf M=\mathbf P\mathbf P^{\mathrm T}$: learning a metric is learning a linear map, and with few columns a reduction.
3. NCA climbs a smooth leave-one-out accuracy, in which no sample may vote for itself.
4. Must-link and cannot-link pairs can stand in for labels; keep the square out of the constraint, or one dimension is all you get.
5. A learned metric can fit noise, so judge it on held-out samples.
"""

# %% [markdown] tags=["zh"]
r"""
## 小结

1. 加权能把等距离的圆沿坐标轴拉长；完整的度量矩阵 $\mathbf M$ 还能让它斜过来。
2. $\mathbf M=\mathbf P\mathbf P^{\mathrm T}$：学度量就是学线性变换，列数少了就是降维。
3. NCA 优化的是光滑化的留一法正确率，其中样本不能给自己投票。
4. 必连、勿连约束可以代替标记；约束里不要带平方，否则只剩一维。
5. 学出的度量可能只是拟合了噪声，好坏要看测试样本。
"""
