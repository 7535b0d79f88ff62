# %% [markdown] tags=["en"]
r"""
# What does locally linear embedding keep?

**Locally linear embedding (LLE) keeps the recipe by which each sample is mixed from its neighbours.** It finds the recipes in the original space, then looks for a flat map in which the same recipes still work.

In about 45 minutes you will be able to

- find one sample's weights by hand, and derive (10.26)–(10.31);
- write LLE in NumPy, with the two repairs that the printed formulas need;
- say when it does better or worse than Isomap, and place new samples.

This is section 10.5.2 of the book, and follows [Isomap](06_isomap.ipynb). Click **▶ Run lesson** in the toolbar to wake the sliders (elsewhere, run all cells).
"""

# %% [markdown] tags=["zh"]
r"""
# 局部线性嵌入保持了什么？

**局部线性嵌入（locally linear embedding，LLE）保持的是“配方”：每个样本怎样由它的近邻混合而成。** 它先在原空间里求出配方，再去找一幅低维的地图，使这些配方照样管用。

学完这一课（约 45 分钟），你将能够：

- 手算一个样本的权重，并推导式 (10.26)–(10.31)；
- 用 NumPy 写出 LLE，并补上照搬公式时缺少的两处处理；
- 说出它什么时候胜过 Isomap、什么时候不如，并为新样本找到位置。

本课对应书中 10.5.2 节，接在 [Isomap](06_isomap.ipynb) 之后。先点工具栏上的 **▶ 运行本课**，滑块才能拖动（在其他环境中，运行所有单元格即可）。
"""

# %% tags=["setup"]
import numpy as np
from scipy.spatial.distance import cdist

from zhou_ch10 import start_lesson
from zhou_ch10.explorers import lle as explore
from zhou_ch10.language import tr
from zhou_ch10.study import check, check_at_most, check_up_to_sign, grade

start_lesson(tr("en", "zh"))

# %% [markdown] tags=["en"]
r"""
## One point and its neighbours

"I live halfway between the school and the station." That address has no distance and no direction in it, and it is true on any map of the town. As a recipe: home $=\frac12$ school $+\frac12$ station. LLE gives every sample such a recipe. For a sample $\boldsymbol x_i$ with neighbours $\boldsymbol x_j$, $\boldsymbol x_k$ and $\boldsymbol x_l$, it is

$$\boldsymbol x_i=w_{ij}\boldsymbol x_j+w_{ik}\boldsymbol x_k+w_{il}\boldsymbol x_l\tag{10.26}$$

The numbers $w$ are the **weights**, and they must add up to 1. Check this one with a pencil:

$$\begin{pmatrix}3\\2\end{pmatrix}=\frac16\begin{pmatrix}5\\3\end{pmatrix}+\frac13\begin{pmatrix}2\\3\end{pmatrix}+\frac12\begin{pmatrix}3\\1\end{pmatrix}$$

Now take the third neighbour away. Mixes of the other two all lie on the line through them, at height 3, so the best that we can do is the point $(3,3)$. It needs weights $\frac13$ and $\frac23$, and misses by 1. In the pictures the sample is orange, and a ring marks the mix.
"""

# %% [markdown] tags=["zh"]
r"""
## 一个点和它的近邻

“我家在学校和车站的正中间。”这个地址既没说距离，也没说方向，可是放到哪张地图上都成立。写成配方就是：家 $=\frac12$ 学校 $+\frac12$ 车站。LLE 给每个样本都写一个这样的配方。若样本 $\boldsymbol x_i$ 的近邻是 $\boldsymbol x_j$、$\boldsymbol x_k$、$\boldsymbol x_l$，它的配方就是

$$\boldsymbol x_i=w_{ij}\boldsymbol x_j+w_{ik}\boldsymbol x_k+w_{il}\boldsymbol x_l\tag{10.26}$$

这叫**线性重构**，其中的 $w$ 叫**权重**，加起来必须等于 1。请动笔验算下面这个例子：

$$\begin{pmatrix}3\\2\end{pmatrix}=\frac16\begin{pmatrix}5\\3\end{pmatrix}+\frac13\begin{pmatrix}2\\3\end{pmatrix}+\frac12\begin{pmatrix}3\\1\end{pmatrix}$$

再把第三个近邻拿走。剩下两个不管怎么混合，都落在它们所在的直线上，高度总是 3，其中离样本最近的是 $(3,3)$。这时权重是 $\frac13$ 和 $\frac23$，与样本相差 1。下图中橙色的点是样本，圆圈是混合出来的点。
"""

# %%
x = np.array([3, 2])
three = np.array([[5, 3], [2, 3], [3, 1]])  # a row each || 每行一个近邻
check("(10.26)", x, np.array([1 / 6, 1 / 3, 1 / 2]) @ three)
explore.recipes()

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** A point is a weighted mix of three neighbours. Turn, enlarge and shift all four together: which of these moves change the weights? Can a weight be negative?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 一个点由三个近邻加权混合而成。把这四个点一起旋转、放大、平移，哪种变换会改变权重？权重可能是负的吗？
"""

# %%
explore.Weights()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- No turn, scaling or shift changes the weights. A shift by $\boldsymbol t$ moves the mix by $\sum_jw_{ij}\boldsymbol t$, which is exactly $\boldsymbol t$ *because the weights add up to 1*.
- Drag the orange point. The nearer it comes to a neighbour, the closer that weight comes to 1. Outside the triangle, a weight goes negative.

This is why LLE can work. Laying a bent sheet flat does little more to each small patch than turn it and shift it. So **weights found on the bent sheet should hold on the flat one too.**

## From samples to weights

| Symbol | Meaning | Shape |
|---|---|---|
| $m$, $d$, $d'$ | the number of samples, of features, and of dimensions in the map | |
| $Q_i$ | the numbers of the $k$ samples nearest to $\boldsymbol x_i$, not counting itself | |
| $\boldsymbol w_i$ | the weights $w_{ij}$ of sample $i$, for $j$ in $Q_i$ | $k\times1$ |
| $\mathbf 1$ | a column of ones, so that $\mathbf 1^{\mathrm T}\boldsymbol w_i$ is the sum of the weights | $k\times1$ |

An exact mix may not exist, so we make the squared misses as small as we can, and call their sum the *cost*. Below, $\lVert\cdot\rVert_2^2$ is a squared length, and "s.t." means "subject to":

$$\min_{\boldsymbol w_1,\dots,\boldsymbol w_m}\sum_{i=1}^m\Big\lVert\boldsymbol x_i-\sum_{j\in Q_i}w_{ij}\boldsymbol x_j\Big\rVert_2^2\quad\text{s.t. }\sum_{j\in Q_i}w_{ij}=1\tag{10.27}$$

Each term of the outer sum has its own weights, so we can treat one sample at a time. We test each step on seven samples in four dimensions, far from the origin. In the code they are rows.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 旋转、缩放、平移都不改变权重。整体平移 $\boldsymbol t$ 时，混合出的点移动了 $\sum_jw_{ij}\boldsymbol t$；**正因为权重之和为 1**，它才恰好等于 $\boldsymbol t$。
- 拖动橙色的点：越靠近某个近邻，那个近邻的权重就越接近 1；拖到三角形外面，就出现了负的权重。

LLE 行得通，道理就在这里。把曲面摊平时，每一小片基本上只是转了转、挪了挪，所以**在曲面上求出的权重，摊平以后应当照样成立。**

## 从样本到权重

| 符号 | 含义 | 形状 |
|---|---|---|
| $m$，$d$，$d'$ | 样本数，属性数，降维后的维数 | |
| $Q_i$ | $\boldsymbol x_i$ 的 $k$ 个近邻的下标，不含它自己 | |
| $\boldsymbol w_i$ | 样本 $i$ 的各个权重 $w_{ij}$，$j$ 取遍 $Q_i$ | $k\times1$ |
| $\mathbf 1$ | 全 1 列向量，$\mathbf 1^{\mathrm T}\boldsymbol w_i$ 就是权重之和 | $k\times1$ |

精确的重构未必存在，那就让误差的平方和尽量小，下文把它叫做**代价**。式中 $\lVert\cdot\rVert_2^2$ 是长度的平方，s.t. 表示“满足约束”：

$$\min_{\boldsymbol w_1,\dots,\boldsymbol w_m}\sum_{i=1}^m\Big\lVert\boldsymbol x_i-\sum_{j\in Q_i}w_{ij}\boldsymbol x_j\Big\rVert_2^2\quad\text{s.t. }\sum_{j\in Q_i}w_{ij}=1\tag{10.27}$$

外层求和的每一项各用各的权重，互不相干，所以可以一个样本一个样本地求。下面每一步都用四维空间中远离原点的七个样本来验算，代码里每行一个样本。
"""

# %%
rng = np.random.default_rng(1)
X = rng.normal(6, 2, (7, 4))  # m × d
m, k = len(X), 3
Q = np.argsort(cdist(X, X), axis=1)[:, 1 : k + 1]  # place 0 is itself || 第 0 位是它自己
w = np.array([0.5, 0.7, -0.2])  # any weights that add up to 1 || 任取一组和为 1 的权重

# %% [markdown] tags=["en"]
r"""
### Step 1. Write the miss with gaps

Since the weights add up to 1, we may write $\boldsymbol x_i$ as $\sum_jw_{ij}\boldsymbol x_i$. The two sums then merge:

$$\boldsymbol x_i-\sum_{j\in Q_i}w_{ij}\boldsymbol x_j=\sum_{j\in Q_i}w_{ij}(\boldsymbol x_i-\boldsymbol x_j)$$

Call $\boldsymbol x_i-\boldsymbol x_j$ the *gap* to neighbour $j$. The miss is a mix of the gaps, and both sides are $d\times1$.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 1 步：用差向量表示误差

权重之和为 1，所以 $\boldsymbol x_i$ 可以写成 $\sum_jw_{ij}\boldsymbol x_i$，两个求和就能合并：

$$\boldsymbol x_i-\sum_{j\in Q_i}w_{ij}\boldsymbol x_j=\sum_{j\in Q_i}w_{ij}(\boldsymbol x_i-\boldsymbol x_j)$$

把 $\boldsymbol x_i-\boldsymbol x_j$ 叫做**差向量**，那么误差就是各个差向量的混合。等式两边都是 $d\times1$。
"""

# %%
gaps = X[0] - X[Q[0]]  # k × d, for the first sample || k × d，以第一个样本为例
miss = X[0] - w @ X[Q[0]]
check(tr("The miss is a mix of the gaps", "误差是差向量的混合"), miss, w @ gaps)

# %% [markdown] tags=["en"]
r"""
### Step 2. Square it

A squared length is a vector's inner product with itself. With two gaps $\boldsymbol a$ and $\boldsymbol b$, it multiplies out as in school algebra:

$$\lVert w_1\boldsymbol a+w_2\boldsymbol b\rVert^2=w_1w_1\,\boldsymbol a^{\mathrm T}\boldsymbol a+w_1w_2\,\boldsymbol a^{\mathrm T}\boldsymbol b+w_2w_1\,\boldsymbol b^{\mathrm T}\boldsymbol a+w_2w_2\,\boldsymbol b^{\mathrm T}\boldsymbol b$$

Each term is two weights times the inner product of their gaps. Collect those inner products in a $k\times k$ matrix $\mathbf C$. (As in the book, a *subscript* $k$ names a neighbour, like $j$. It is not the number of neighbours.)

$$C_{jk}=(\boldsymbol x_i-\boldsymbol x_j)^{\mathrm T}(\boldsymbol x_i-\boldsymbol x_k),\qquad\lVert\text{miss}\rVert^2=\sum_{j\in Q_i}\sum_{k\in Q_i}w_{ij}\,C_{jk}\,w_{ik}=\boldsymbol w_i^{\mathrm T}\mathbf C\boldsymbol w_i$$

Every sample has its own $\mathbf C$. In our pencil example, with the two neighbours $(5,3)$ and $(2,3)$, the gaps are $(-2,-1)$ and $(1,-1)$, so $\mathbf C=\begin{pmatrix}5&-1\\-1&2\end{pmatrix}$.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 2 步：求平方

长度的平方就是向量与自己的内积。先看只有两个差向量 $\boldsymbol a$、$\boldsymbol b$ 的情形，像多项式那样乘开：

$$\lVert w_1\boldsymbol a+w_2\boldsymbol b\rVert^2=w_1w_1\,\boldsymbol a^{\mathrm T}\boldsymbol a+w_1w_2\,\boldsymbol a^{\mathrm T}\boldsymbol b+w_2w_1\,\boldsymbol b^{\mathrm T}\boldsymbol a+w_2w_2\,\boldsymbol b^{\mathrm T}\boldsymbol b$$

每一项都是两个权重，乘以对应的两个差向量的内积。把这些内积排成 $k\times k$ 的矩阵 $\mathbf C$（沿用书中的记号，**下标**里的 $k$ 和 $j$ 一样指某个近邻，不是近邻数）：

$$C_{jk}=(\boldsymbol x_i-\boldsymbol x_j)^{\mathrm T}(\boldsymbol x_i-\boldsymbol x_k),\qquad\lVert\text{误差}\rVert^2=\sum_{j\in Q_i}\sum_{k\in Q_i}w_{ij}\,C_{jk}\,w_{ik}=\boldsymbol w_i^{\mathrm T}\mathbf C\boldsymbol w_i$$

每个样本都有自己的 $\mathbf C$。在手算例子里只留 $(5,3)$、$(2,3)$ 两个近邻，差向量是 $(-2,-1)$ 和 $(1,-1)$，所以 $\mathbf C=\begin{pmatrix}5&-1\\-1&2\end{pmatrix}$。
"""

# %%
C = gaps @ gaps.T
check(tr("The squared miss is wᵀCw", "误差的平方等于 wᵀCw"), miss @ miss, w @ C @ w)

# %% [markdown] tags=["en"]
r"""
### Step 3. Set the slope to zero

To minimise under a constraint, attach the constraint with a [Lagrange multiplier](A_maths.ipynb#Lagrange-multipliers) $\mu$. The 2 only saves a fraction later:

$$L=\boldsymbol w_i^{\mathrm T}\mathbf C\boldsymbol w_i-2\mu\,(\mathbf 1^{\mathrm T}\boldsymbol w_i-1)$$

As $\mathbf C$ is symmetric, the [derivative](A_maths.ipynb#Matrix-derivatives) of the first term is $2\mathbf C\boldsymbol w_i$, just as that of $cw^2$ is $2cw$. The second gives $-2\mu\mathbf 1$. Set their sum to zero, then multiply on the left by the inverse matrix $\mathbf C^{-1}$, which undoes $\mathbf C$:

$$\mathbf C\boldsymbol w_i=\mu\mathbf 1\qquad\Longrightarrow\qquad\boldsymbol w_i=\mu\,\mathbf C^{-1}\mathbf 1$$

### Step 4. Make the weights add up to 1

A matrix times $\mathbf 1$ is the list of its row sums. So the weights are the row sums of $\mathbf C^{-1}$, times $\mu$. For them to add up to 1, $\mu$ must be one over the sum of *all* the entries of $\mathbf C^{-1}$:

$$w_{ij}=\frac{\sum_{k\in Q_i}C_{jk}^{-1}}{\sum_{l,s\in Q_i}C_{ls}^{-1}}\tag{10.28}$$
"""

# %% [markdown] tags=["zh"]
r"""
### 第 3 步：令导数为零

求带约束的最小值，就用[拉格朗日乘子](A_maths.ipynb#拉格朗日乘子法) $\mu$ 把约束并进来。系数 2 只是为了后面少写一个分数：

$$L=\boldsymbol w_i^{\mathrm T}\mathbf C\boldsymbol w_i-2\mu\,(\mathbf 1^{\mathrm T}\boldsymbol w_i-1)$$

$\mathbf C$ 是对称的，所以第一项的[导数](A_maths.ipynb#矩阵求导)是 $2\mathbf C\boldsymbol w_i$，就像 $cw^2$ 的导数是 $2cw$；第二项的导数是 $-2\mu\mathbf 1$。令两者之和为零，就得到下面左边的式子；再左乘逆矩阵 $\mathbf C^{-1}$，把 $\mathbf C$ 消去：

$$\mathbf C\boldsymbol w_i=\mu\mathbf 1\qquad\Longrightarrow\qquad\boldsymbol w_i=\mu\,\mathbf C^{-1}\mathbf 1$$

### 第 4 步：让权重之和为 1

矩阵乘以 $\mathbf 1$，得到的是各行之和。所以权重就是 $\mathbf C^{-1}$ 的各行之和再乘以 $\mu$。要让它们加起来等于 1，$\mu$ 只能是 $\mathbf C^{-1}$ **全部**元素之和的倒数：

$$w_{ij}=\frac{\sum_{k\in Q_i}C_{jk}^{-1}}{\sum_{l,s\in Q_i}C_{ls}^{-1}}\tag{10.28}$$
"""

# %%
inverse = np.linalg.inv(C)
mu = 1 / inverse.sum()
best = mu * inverse.sum(axis=1)  # (10.28)
check("Cw = μ1", C @ best, mu)

rivals = rng.normal(size=(1000, k))
rivals /= rivals.sum(axis=1, keepdims=True)  # now each row adds up to 1 || 让每行之和为 1
lowest = min(rival @ C @ rival for rival in rivals)
check_at_most(tr("It beats 1,000 random mixes", "胜过 1000 组随机权重"), best @ C @ best, lowest)

# %% [markdown] tags=["en"]
r"""
**$C_{jk}^{-1}$ is an entry of the inverse matrix, not $1/C_{jk}$.** The notation invites the wrong reading. On paper, $\mathbf C^{-1}=\frac19\begin{pmatrix}2&1\\1&5\end{pmatrix}$. Its row sums are $\frac39$ and $\frac69$: the weights that we read off the picture. Reciprocals also give weights that add up to 1, so nothing looks wrong, but they miss by more.
"""

# %% [markdown] tags=["zh"]
r"""
**$C_{jk}^{-1}$ 是逆矩阵的元素，不是 $1/C_{jk}$。** 这个记号很容易看错。手算例子中 $\mathbf C^{-1}=\frac19\begin{pmatrix}2&1\\1&5\end{pmatrix}$，两行之和分别是 $\frac39$ 和 $\frac69$，正是我们从图上看出来的权重。如果误取了倒数，权重之和照样是 1，表面上看不出毛病，误差却更大。
"""

# %%
C = (x - three[:2]) @ (x - three[:2]).T
for name, entries in [("inv(C)", np.linalg.inv(C)), ("1 / C ", 1 / C)]:
    w = entries.sum(axis=1) / entries.sum()
    print(name, "  w =", w.round(3), f"  wᵀCw = {w @ C @ w:.3f}")

# %% [markdown] tags=["en"]
r"""
### Step 5. Repair a matrix that has no inverse

Put the third neighbour back, and (10.28) should give $\frac16,\frac13,\frac12$. Instead it breaks. Those weights mix the gaps to exactly zero. Each entry of $\mathbf C\boldsymbol w$ is one gap's inner product with that mix, so $\mathbf C\boldsymbol w=\mathbf 0$. No inverse can undo that: any matrix times $\mathbf 0$ is $\mathbf 0$, and never $\boldsymbol w$ again.

NumPy can tell us so. To have an inverse, a $3\times3$ matrix needs *rank* 3: three rows, none of which can be made from the others.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 5 步：矩阵不可逆怎么办

把第三个近邻放回来，式 (10.28) 本该给出 $\frac16,\frac13,\frac12$，实际上却算不下去。这组权重恰好把差向量混合成了零，而 $\mathbf C\boldsymbol w$ 的每个分量都是某个差向量与这个混合的内积，所以 $\mathbf C\boldsymbol w=\mathbf 0$。这样 $\mathbf C$ 就不可能有逆矩阵：任何矩阵乘以 $\mathbf 0$ 都得 $\mathbf 0$，再也变不回 $\boldsymbol w$。

用 NumPy 也能看出来。$3\times3$ 的矩阵要可逆，**秩**（rank）必须是 3，也就是哪一行都不能由其余两行组合出来。
"""

# %%
C = (x - three) @ (x - three).T
check("Cw = 0", C @ np.array([1 / 6, 1 / 3, 1 / 2]), 0)
print(tr("Shape:", "形状："), C.shape, tr(" rank:", " 秩："), np.linalg.matrix_rank(C))

# %% [markdown] tags=["en"]
r"""
This is no rare accident. In $d$ dimensions, more than $d$ gaps can always be mixed to zero, so **$\mathbf C$ has no inverse whenever $k>d$**, as on any Swiss roll with more than three neighbours. With $k>d+1$ there are even endlessly many exact recipes to choose from.

The repair, which the book leaves out, is **regularisation**: add a little to the diagonal.

$$\mathbf C\leftarrow\mathbf C+r\operatorname{tr}(\mathbf C)\,\mathbf I$$

Here $\mathbf I$ is the identity matrix and $r$ a small number, usually 0.001. The [trace](A_maths.ipynb#Trace-and-Frobenius-norm) $\operatorname{tr}(\mathbf C)$, the sum of the diagonal, makes the addition grow with $\mathbf C$, so that units do not matter.

The cost $\boldsymbol w_i^{\mathrm T}\mathbf C\boldsymbol w_i$ gains a term $r\operatorname{tr}(\mathbf C)\sum_jw_{ij}^2$. So no recipe is free any more, and $\mathbf C$ has an inverse. The new term is a fine on large weights, and is least when all are equal.
"""

# %% [markdown] tags=["zh"]
r"""
这可不是偶然。在 $d$ 维空间里，多于 $d$ 个差向量总能混合成零，所以**只要 $k>d$，$\mathbf C$ 就不可逆**。瑞士卷上只要近邻多于三个，就是这种情况。$k>d+1$ 时，精确的配方甚至有无穷多个，不知选哪个好。

补救的办法书中没有写，叫**正则化**（regularisation）：在对角线上加一点点。

$$\mathbf C\leftarrow\mathbf C+r\operatorname{tr}(\mathbf C)\,\mathbf I$$

其中 $\mathbf I$ 是单位矩阵，$r$ 是一个很小的数，通常取 0.001。$\operatorname{tr}(\mathbf C)$ 是[迹](A_maths.ipynb#迹与-Frobenius-范数)，即对角线元素之和；乘上它，加上去的量就随 $\mathbf C$ 一起缩放，不受单位影响。

这样，代价 $\boldsymbol w_i^{\mathrm T}\mathbf C\boldsymbol w_i$ 就多出一项 $r\operatorname{tr}(\mathbf C)\sum_jw_{ij}^2$。再没有哪个配方的代价是零，$\mathbf C$ 也就可逆了。多出的这一项是对大权重的惩罚，各权重相等时它最小。
"""


# %%
def weights(x, neighbours, r=0.001):
    C = (x - neighbours) @ (x - neighbours).T
    C = C + r * np.trace(C) * np.eye(len(C))
    w = np.linalg.inv(C).sum(axis=1)
    return w / w.sum()  # (10.28)


for r in [0.001, 1, 100]:
    print(f"r = {r:<6}  w =", weights(x, three, r).round(3))

# %% [markdown] tags=["en"]
r"""
A small $r$ gives back our recipe. A large one ignores the data, and shares the weight equally.

## From weights to a map

Now forget the samples, and keep only the weights. We look for points $\boldsymbol z_i$ in $d'$ dimensions that the *same* weights rebuild as well as possible:

$$\min_{\boldsymbol z_1,\dots,\boldsymbol z_m}\sum_{i=1}^m\Big\lVert\boldsymbol z_i-\sum_{j\in Q_i}w_{ij}\boldsymbol z_j\Big\rVert_2^2\tag{10.29}$$

It looks like (10.27), but the known and the unknown have changed places. And it no longer splits by sample, since each $\boldsymbol z_j$ also appears in the recipes of others. So when the book says that samples outside a neighbourhood have no effect, that is true of the weights only. The map is one jigsaw, in which every piece affects the rest.

### Step 6. Put all the weights in one matrix

Let row $i$ of the $m\times m$ matrix $\mathbf W$ hold $w_{ij}$ in the columns of its neighbours, and 0 elsewhere. For our seven samples, each row has three weights that add up to 1, and the diagonal is 0.
"""

# %% [markdown] tags=["zh"]
r"""
$r$ 很小时，得到的就是原来的配方；$r$ 很大时，它不再理会数据，把权重平均分给各个近邻。

## 从权重到地图

现在把样本忘掉，只留下权重。我们要在 $d'$ 维空间里找一组点 $\boldsymbol z_i$，使**同样的**权重仍能把它们重构得尽量好：

$$\min_{\boldsymbol z_1,\dots,\boldsymbol z_m}\sum_{i=1}^m\Big\lVert\boldsymbol z_i-\sum_{j\in Q_i}w_{ij}\boldsymbol z_j\Big\rVert_2^2\tag{10.29}$$

它和式 (10.27) 长得很像，只是已知和未知对调了。这回也不能逐个样本去求了，因为每个 $\boldsymbol z_j$ 还出现在别人的配方里。所以，书中说邻域以外的样本没有影响，这话只对权重成立。地图是一整幅拼图，牵一发而动全身。

### 第 6 步：把权重排成一个矩阵

构造 $m\times m$ 的矩阵 $\mathbf W$：第 $i$ 行在各近邻所在的列填上 $w_{ij}$，其余填 0。以那七个样本为例，每行有三个权重，和为 1，对角线上全是 0。
"""


# %%
def weight_table(X, k):
    Q = np.argsort(cdist(X, X), axis=1)[:, 1 : k + 1]
    W = np.zeros((len(X), len(X)))
    for i in range(len(X)):
        W[i, Q[i]] = weights(X[i], X[Q[i]])
    return W


W = weight_table(X, k)
print(W.round(2))

# %% [markdown] tags=["en"]
r"""
Let $\mathbf Z=(\boldsymbol z_1,\dots,\boldsymbol z_m)$ be $d'\times m$, with a **column** per sample, as in the book.

$\mathbf Z$ times a column of numbers mixes the columns of $\mathbf Z$ by those numbers. Column $i$ of $\mathbf W^{\mathrm T}$ is the recipe for sample $i$, so column $i$ of $\mathbf Z\mathbf W^{\mathrm T}$ is the rebuilt $\boldsymbol z_i$. All the misses, side by side, make the $d'\times m$ matrix

$$\mathbf E=\mathbf Z-\mathbf Z\mathbf W^{\mathrm T}=\mathbf Z(\mathbf I-\mathbf W)^{\mathrm T}.$$
"""

# %% [markdown] tags=["zh"]
r"""
再令 $\mathbf Z=(\boldsymbol z_1,\dots,\boldsymbol z_m)$，形状为 $d'\times m$；和书中一样，每**列**一个样本。

$\mathbf Z$ 乘以一列数，就是按这些数混合 $\mathbf Z$ 的各列。$\mathbf W^{\mathrm T}$ 的第 $i$ 列是样本 $i$ 的配方，所以 $\mathbf Z\mathbf W^{\mathrm T}$ 的第 $i$ 列就是重构出的 $\boldsymbol z_i$。把所有误差并排放好，得到 $d'\times m$ 的矩阵

$$\mathbf E=\mathbf Z-\mathbf Z\mathbf W^{\mathrm T}=\mathbf Z(\mathbf I-\mathbf W)^{\mathrm T}.$$
"""

# %%
Z = rng.normal(3, 1, (2, m))  # any map at all || 随便一幅地图
misses = []
for i in range(m):
    rebuilt = sum(W[i, j] * Z[:, j] for j in Q[i])
    misses.append(Z[:, i] - rebuilt)
E = Z @ (np.eye(m) - W).T
check(tr("The columns of E are the misses", "E 的各列就是误差"), E, np.column_stack(misses))

# %% [markdown] tags=["en"]
r"""
### Step 7. Add up the squares with a trace

(10.29) is the sum of the squares of all the entries of $\mathbf E$. That is the [trace](A_maths.ipynb#Trace-and-Frobenius-norm) of $\mathbf E\mathbf E^{\mathrm T}$, whose diagonal holds the sum for each row. Transposing a product reverses it, so $\mathbf E^{\mathrm T}=(\mathbf I-\mathbf W)\mathbf Z^{\mathrm T}$, and

$$\operatorname{tr}(\mathbf E\mathbf E^{\mathrm T})=\operatorname{tr}\big(\mathbf Z\,(\mathbf I-\mathbf W)^{\mathrm T}(\mathbf I-\mathbf W)\,\mathbf Z^{\mathrm T}\big).$$

The part in the middle is known. It is $m\times m$ and symmetric, and we name it

$$\mathbf M=(\mathbf I-\mathbf W)^{\mathrm T}(\mathbf I-\mathbf W)\tag{10.30}$$
"""

# %% [markdown] tags=["zh"]
r"""
### 第 7 步：用迹表示平方和

式 (10.29) 就是 $\mathbf E$ 的全部元素的平方和。$\mathbf E\mathbf E^{\mathrm T}$ 的对角线上正好是各行的平方和，所以总和就是它的[迹](A_maths.ipynb#迹与-Frobenius-范数)。乘积转置时要颠倒次序，$\mathbf E^{\mathrm T}=(\mathbf I-\mathbf W)\mathbf Z^{\mathrm T}$，于是

$$\operatorname{tr}(\mathbf E\mathbf E^{\mathrm T})=\operatorname{tr}\big(\mathbf Z\,(\mathbf I-\mathbf W)^{\mathrm T}(\mathbf I-\mathbf W)\,\mathbf Z^{\mathrm T}\big).$$

夹在中间的部分是已知的，是一个 $m\times m$ 的对称矩阵，记作

$$\mathbf M=(\mathbf I-\mathbf W)^{\mathrm T}(\mathbf I-\mathbf W)\tag{10.30}$$
"""

# %%
M = (np.eye(m) - W).T @ (np.eye(m) - W)
check("(10.29) = tr(ZMZᵀ)", sum(miss @ miss for miss in misses), np.trace(Z @ M @ Z.T))

# %% [markdown] tags=["en"]
r"""
### Step 8. Forbid the cheats

Halve the map and the cost falls to a quarter; $\mathbf Z=\mathbf 0$ costs nothing. So we fix the size. A row of $\mathbf Z$ lists all the samples' coordinates on one axis, and we require it to have length 1. To stop one axis from copying another, the rows must also be at right angles. $\mathbf Z\mathbf Z^{\mathrm T}$ holds the rows' inner products, so it must have 1 on the diagonal and 0 elsewhere. The rows are [orthonormal](A_maths.ipynb#Orthonormal-bases):

$$\min_{\mathbf Z}\operatorname{tr}(\mathbf Z\mathbf M\mathbf Z^{\mathrm T})\quad\text{s.t. }\mathbf Z\mathbf Z^{\mathrm T}=\mathbf I\tag{10.31}$$

The constraint is new. It does not follow from (10.29); we chose it.

### Step 9. Take the cheapest eigenvectors

Write one row of $\mathbf Z$ as a column $\boldsymbol v$, with an entry for each sample. It gives one diagonal entry of $\mathbf Z\mathbf M\mathbf Z^{\mathrm T}$, namely $\boldsymbol v^{\mathrm T}\mathbf M\boldsymbol v$, and it must have $\boldsymbol v^{\mathrm T}\boldsymbol v=1$. Use a multiplier $\lambda$ as in step 3. The derivative of $\boldsymbol v^{\mathrm T}\mathbf M\boldsymbol v-\lambda(\boldsymbol v^{\mathrm T}\boldsymbol v-1)$ is $2\mathbf M\boldsymbol v-2\lambda\boldsymbol v$, which is zero when

$$\mathbf M\boldsymbol v=\lambda\boldsymbol v,\qquad\text{and then}\qquad\boldsymbol v^{\mathrm T}\mathbf M\boldsymbol v=\lambda\boldsymbol v^{\mathrm T}\boldsymbol v=\lambda.$$

So we take each axis to be an [eigenvector](A_maths.ipynb#Eigenvectors-of-a-symmetric-matrix), and **its eigenvalue is its cost**. The eigenvectors of a symmetric matrix can be taken at right angles, just as we need. [PCA](04_pca.ipynb) solved the same problem for the largest eigenvalues; here we want the smallest.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 8 步：不许投机取巧

把地图缩小一半，代价就降到四分之一；干脆取 $\mathbf Z=\mathbf 0$，代价就是零。所以得把大小定死。$\mathbf Z$ 的一行是所有样本在某根轴上的坐标，规定它的长度为 1。为了防止各根轴彼此重复，再规定各行互相垂直。$\mathbf Z\mathbf Z^{\mathrm T}$ 的元素正是各行两两的内积，所以它的对角线上应当是 1，其余是 0，也就是各行[标准正交](A_maths.ipynb#标准正交基)：

$$\min_{\mathbf Z}\operatorname{tr}(\mathbf Z\mathbf M\mathbf Z^{\mathrm T})\quad\text{s.t. }\mathbf Z\mathbf Z^{\mathrm T}=\mathbf I\tag{10.31}$$

这个约束是新加的，是人为的规定，从式 (10.29) 推不出来。

### 第 9 步：取代价最小的特征向量

把 $\mathbf Z$ 的某一行写成列向量 $\boldsymbol v$，它的每个分量对应一个样本。这一行给出 $\mathbf Z\mathbf M\mathbf Z^{\mathrm T}$ 对角线上的一个元素 $\boldsymbol v^{\mathrm T}\mathbf M\boldsymbol v$，约束是 $\boldsymbol v^{\mathrm T}\boldsymbol v=1$。像第 3 步那样引入乘子 $\lambda$，$\boldsymbol v^{\mathrm T}\mathbf M\boldsymbol v-\lambda(\boldsymbol v^{\mathrm T}\boldsymbol v-1)$ 的导数是 $2\mathbf M\boldsymbol v-2\lambda\boldsymbol v$。令它为零，得

$$\mathbf M\boldsymbol v=\lambda\boldsymbol v,\qquad\text{从而}\qquad\boldsymbol v^{\mathrm T}\mathbf M\boldsymbol v=\lambda\boldsymbol v^{\mathrm T}\boldsymbol v=\lambda.$$

可见每根轴都应取一个[特征向量](A_maths.ipynb#对称矩阵的特征向量)，**特征值就是它的代价**。对称矩阵的特征向量可以取成互相垂直的，正合要求。[PCA](04_pca.ipynb) 解过同样的问题，那里要最大的特征值，这里要最小的。
"""

# %%
values, V = np.linalg.eigh(M)  # smallest first || 从小到大
Z = V[:, :2].T
check(tr("The cost is λ₁ + λ₂", "代价等于 λ₁ + λ₂"), np.trace(Z @ M @ Z.T), values[:2].sum())

# qr makes two random columns orthonormal: each rival is a Zᵀ that obeys the constraint. || qr 把随机的两列变成标准正交的，所以每个 rival 都是满足约束的 Zᵀ。
rivals = [np.linalg.qr(rng.normal(size=(m, 2))).Q for _ in range(1000)]
lowest = min(np.trace(rival.T @ M @ rival) for rival in rivals)
check_at_most(tr("It beats 1,000 random maps", "胜过 1000 幅随机的地图"), values[:2].sum(), lowest)

# %% [markdown] tags=["en"]
r"""
The book stops here: take the $d'$ eigenvectors with the smallest eigenvalues. Let us do exactly that, on a wide sheet bent into an S. An eigenvector has one number for each sample, so we can paint it on the true flat sheet.
"""

# %% [markdown] tags=["zh"]
r"""
书中到此为止：取最小的 $d'$ 个特征值对应的特征向量。我们就原样照办，用一张弯成 S 形的宽曲面来试。特征向量给每个样本一个数，所以可以把它当作颜色，涂在真实的平面上。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** LLE wants an axis on which each sample's coordinate is the weighted mix of its neighbours'. The weights add up to 1. If every sample is given the coordinate 7, how large is the miss? Is that a useful axis?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** LLE 要找这样一根轴：每个样本的坐标，都等于近邻坐标的加权和（权重之和为 1）。如果让所有样本的坐标都等于 7，误差有多大？这根轴有用吗？
"""

# %%
explore.Eigenvectors()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- The cheapest eigenvector is one colour all over. As an axis it says nothing, and the map collapses to a line.
- Press *Skip the first*. Eigenvector 2 runs along the sheet and eigenvector 3 across it: the coordinates that we wanted.
- Later ones ripple more, and cost more, though all these costs are tiny: `1.2e-11` means $1.2\times10^{-11}$.

### Step 10. Drop the constant eigenvector

One cheat slipped past the constraint: on one axis, give every sample the same number. Any mix of equal numbers is that number again. In symbols, with $\mathbf 1$ now of length $m$, the rows of $\mathbf W$ add up to 1, so

$$\mathbf W\mathbf 1=\mathbf 1\quad\Longrightarrow\quad(\mathbf I-\mathbf W)\mathbf 1=\mathbf 0\quad\Longrightarrow\quad\mathbf M\mathbf 1=\mathbf 0.$$

The constant vector always has eigenvalue 0, and no cost can be lower. **Skip it, and take eigenvectors 2 to $d'+1$.** Each is at right angles to $\mathbf 1$, and $\mathbf 1^{\mathrm T}\boldsymbol v=0$ says that its entries add up to 0: the map comes out centred.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 代价最小的特征向量处处是同一个颜色。拿它当坐标轴，什么也区分不了，地图塌成了一条线。
- 点“跳过第一个”。第 2 个特征向量沿长边变化，第 3 个沿宽边变化，正是我们想要的坐标。
- 越往后，起伏越多，代价也越大。不过这些代价都极小：`1.2e-11` 就是 $1.2\times10^{-11}$。

### 第 10 步：扔掉常向量

还有一种取巧的办法躲过了约束：在某一根轴上，让所有样本取同一个数。相同的数不管怎么混合，还是这个数。写成式子（这里 $\mathbf 1$ 的长度是 $m$），$\mathbf W$ 的每行之和为 1，所以

$$\mathbf W\mathbf 1=\mathbf 1\quad\Longrightarrow\quad(\mathbf I-\mathbf W)\mathbf 1=\mathbf 0\quad\Longrightarrow\quad\mathbf M\mathbf 1=\mathbf 0.$$

常向量的特征值总是 0，代价不可能比这更低了。**所以要跳过它，取第 2 到第 $d'+1$ 个特征向量。** 它们都与 $\mathbf 1$ 垂直，而 $\mathbf 1^{\mathrm T}\boldsymbol v=0$ 就是说各分量之和为 0，因此得到的地图自动是中心化的。
"""

# %%
check("M1 = 0", M @ np.ones(m), 0)
check_up_to_sign(tr("The first is constant", "第一个是常向量"), V[:, 0], np.ones(m) / np.sqrt(m))
check(tr("The next two are centred", "接下来两个的均值为 0"), V[:, 1:3].mean(axis=0), 0)

# %% [markdown] tags=["en"]
r"""
## Build it yourself

This is the book's figure 10.10, with our two repairs (steps 5 and 10). It returns one **row** per sample, which is $\mathbf Z^{\mathrm T}$. Unlike MDS, it does not multiply by $\sqrt\lambda$. It should agree with this course's `LLE` and with scikit-learn, up to the direction of each axis.
"""

# %% [markdown] tags=["zh"]
r"""
## 自己动手实现

下面就是书中图 10.10 的算法，加上了我们补的两处（第 5 步和第 10 步）。输出是每**行**一个样本，即 $\mathbf Z^{\mathrm T}$。与 MDS 不同，这里不乘 $\sqrt\lambda$。它的结果应当与本课程的 `LLE` 以及 scikit-learn 一致，至多某根轴的方向相反。
"""


# %%
def textbook_lle(X, k, n_components):
    A = np.eye(len(X)) - weight_table(X, k)  # (10.27), (10.28)
    _, V = np.linalg.eigh(A.T @ A)  # (10.30)
    return V[:, 1 : n_components + 1]  # (10.31)


# %%
from sklearn.manifold import LocallyLinearEmbedding

from zhou_ch10 import LLE
from zhou_ch10.data.shapes import s_curve

X = s_curve(100, width=5).X
ours = textbook_lle(X, 10, 2)
check_up_to_sign("zhou_ch10", LLE(n_neighbors=10).fit_transform(X), ours)
theirs = LocallyLinearEmbedding(n_neighbors=10, random_state=0).fit_transform(X)
check_up_to_sign("scikit-learn", theirs, ours)

# %% [markdown] tags=["en"]
r"""
## Beside Isomap

Both methods start from the same neighbours. Isomap goes on to measure every long distance; LLE never measures one. Each map below is turned to face the same way, and scaled to fill its panel. Isomap uses landmarks, for speed.

Each map gets two scores: how well can we read off from it where a sample truly lies *along* the sheet, and *across* it? We may turn and stretch the map first, but not bend it. 100% is perfect, and 0% is no better than always guessing the middle.
"""

# %% [markdown] tags=["zh"]
r"""
## 和 Isomap 比一比

两种方法用的是同样的近邻。Isomap 接着要量出所有的长距离，LLE 则一个也不量。下面的结果都转到了同一个朝向，并缩放到填满画面；为了加快速度，Isomap 用了地标点。

每个结果打两个分：从中能多准地读出样本沿**长边**的真实位置？沿**宽边**的呢？读之前可以旋转、拉伸，但不许弯曲。100% 表示分毫不差，0% 表示和一律猜正中间没有两样。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** A Swiss roll is about four times as long as it is wide. Will LLE's map keep those proportions? And will the map improve if we make the regularisation tiny, so that every sample is rebuilt exactly?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 瑞士卷的长大约是宽的四倍，LLE 的结果也会是这个比例吗？如果把正则化调得极小，让每个样本都被精确重构，结果会更好吗？
"""

# %%
explore.Neighbours()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- LLE unrolls the sheet, but into something like a square. The constraint gives every axis the same spread, so **distances in an LLE map are not to scale.**
- *Tiny r* gives a mere shadow of the roll. Exact weights rebuild the samples perfectly, and so any shadow of them too: it costs nothing, and wins. Regularised weights follow the sheet but miss its bend, so a shadow now costs more than the flat map.
- *Large r* evens out the weights, and the sheet shrinks to a horseshoe.
- With *A hole*, Isomap bulges round the window, while LLE keeps its corners better and warps the outline instead.
- LLE is fussier about $k$: at 8 it has lost the width, while Isomap still gives a sheet. Short circuits ruin both.

## New samples

A new sample needs no new eigenvectors. Find the set $Q$ of its $k$ nearest training samples, get its weights from (10.28), and use the same recipe on their places in the map:

$$\boldsymbol z=\sum_{j\in Q}w_j\boldsymbol z_j$$

We try it on the turning cat of the last lesson. LLE learns from 36 photographs, 10° apart, with two neighbours each. Then it meets one that it has not seen, turned by 32.5°. That is a quarter of the way from 30° to 40°, so we hope for weights near $\frac34$ and $\frac14$.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- LLE 把曲面展开了，却展成了近似正方形的样子。约束让每根轴的散布程度都一样，所以 **LLE 不保持长宽比例，结果中的距离不能当真。**
- “r 太小”时，得到的只是纸卷的影子。精确的权重能把样本重构得分毫不差，样本的任何投影也就同样如此，代价为零，自然胜出。正则化后的权重只顾得上沿曲面的位置，顾不上弯曲，影子的代价这才高过了展平的地图。
- “r 太大”时，权重趋于均等，曲面缩成了一个马蹄形。
- “有洞”时，Isomap 在窗口周围鼓了起来；LLE 较好地保住了窗口的四个角，外轮廓却走了样。
- LLE 对 $k$ 更挑剔：$k=8$ 时它已经丢了宽度，Isomap 却还像一张纸。遇到短路，两者都不能幸免。

## 新样本怎么办

来了新样本，不必重新求特征向量。在训练样本中找到它的 $k$ 个近邻（下标记作 $Q$），用式 (10.28) 求出权重，再按同一个配方混合这些近邻的低维坐标：

$$\boldsymbol z=\sum_{j\in Q}w_j\boldsymbol z_j$$

用上一课那只旋转的猫来试。先让 LLE 学习 36 张照片，每隔 10° 一张，各取两个近邻；再给它一张没见过的，转了 32.5°。这个角度在 30° 到 40° 的四分之一处，所以权重应当接近 $\frac34$ 和 $\frac14$。
"""

# %%
from zhou_ch10.explorers.isomap.photographs import photographs

pixels = photographs("circle")[0].reshape(144, -1)  # 2.5° apart || 每隔 2.5° 一张
known = pixels[::4]  # 0°, 10°, 20°, ...
new = pixels[13]  # 13 × 2.5° = 32.5°
model = LLE(n_neighbors=2).fit(known)

near = np.argsort(cdist([new], known)[0])[:2]
w = weights(new, known[near])
z = w @ model.embedding_[near]
print(tr("Neighbours' angles:", "近邻的角度："), 10 * near, "  w =", w.round(2))
print(tr("Angle by the same recipe:", "按同一配方算出的角度："), f"{w @ (10 * near):.1f}°")

# %%
apart = np.linalg.norm(model.transform([new])[0] - z)
check(tr("transform gives the same place", "transform 给出同一个位置"), apart, 0)
explore.new_photograph(new, known[near], w, model.embedding_, z)

# %% [markdown] tags=["en"]
r"""
The known photographs form a ring, and the new one lands between its two neighbours. Weights found from 4,096 pixels also give the angle to within a degree, though LLE was never told any angles. That is (10.26) at work.

*Photograph: Stefan van der Walt, CC0, from scikit-image.*

## How it fails

- **Narrow sheets can fold.** Go back to the eigenvectors and press *A narrow sheet*. Eigenvector 3 now goes red, blue, red along the strip, which costs less than changing across it. Both axes describe the length, and the width is lost. Being at right angles does not stop one from being a function of the other, as the U shows.
- **It is touchy.** The map depends on $k$ and $r$, and with real data there is no true sheet to check against.
- **It trusts its neighbours.** Like Isomap it needs dense samples, and picks neighbours by plain Euclidean distance, in which a useless feature counts as much as a useful one.

Every method so far has moved the samples in order to get a better distance. The [next lesson](08_metric_learning.ipynb) learns the distance itself.

## Exercises

Replace each `...` and press **Shift+Enter**. A wrong answer tells you what went wrong.
"""

# %% [markdown] tags=["zh"]
r"""
已知的照片排成一个圆环，新照片落在两个近邻之间。从 4096 个像素求出的权重，用来算角度也差不到 1°，而 LLE 从来不知道角度是多少。这正是式 (10.26) 的用意。

*照片由 Stefan van der Walt 拍摄（CC0），取自 scikit-image。*

## 它在哪里失灵

- **窄的曲面容易折起来。** 回到特征向量那幅图，点“窄的曲面”。第 3 个特征向量沿长边呈“红、蓝、红”，因为这比沿宽边变化的代价还小。于是两根轴说的都是长边，宽度丢了。从右图的 U 形可以看出：两根轴虽然互相垂直，一根仍可能是另一根的函数。
- **对参数敏感。** 结果随 $k$ 和 $r$ 而变，真实数据又没有标准答案可以对照。
- **全靠近邻选得对。** 和 Isomap 一样，它需要很密的样本，而且按普通的欧氏距离挑选近邻，没用的属性和有用的属性被一视同仁。

到目前为止，各种方法都是先挪动样本，借此得到更合适的距离。[下一课](08_metric_learning.ipynb)干脆直接学习距离本身。

## 练习

把 `...` 换成你的答案，再按 **Shift+Enter**。答错了，它会告诉你错在哪里。
"""

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 1. By hand

The sample $(2,3)$ has two neighbours, $(1,1)$ and $(5,1)$. Use (10.28), with no regularisation, to find their weights, in that order.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 1：手算

样本 $(2,3)$ 有两个近邻 $(1,1)$ 和 $(5,1)$。不加正则化，用式 (10.28) 依次求出它们的权重。
"""

# %% tags=["exercise"]
two_weights = (..., ...)

grade("lle.two_weights", two_weights)

# %% [markdown] tags=["en", "hint"]
r"""
Subtract each neighbour from the sample. $\mathbf C$ holds the inner products of those two gaps.

The inverse of $\begin{pmatrix}a&b\\b&c\end{pmatrix}$ is $\frac1{ac-b^2}\begin{pmatrix}c&-b\\-b&a\end{pmatrix}$.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
用样本分别减去两个近邻，$\mathbf C$ 就是这两个差向量两两的内积。

$\begin{pmatrix}a&b\\b&c\end{pmatrix}$ 的逆矩阵是 $\frac1{ac-b^2}\begin{pmatrix}c&-b\\-b&a\end{pmatrix}$。
"""

# %% [markdown] tags=["en", "solution"]
r"""
The gaps are $(1,2)$ and $(-3,2)$, so $\mathbf C=\begin{pmatrix}5&1\\1&13\end{pmatrix}$. The row sums of its inverse are $\frac{12}{64}$ and $\frac4{64}$. Divide each by their total.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
差向量是 $(1,2)$ 和 $(-3,2)$，所以 $\mathbf C=\begin{pmatrix}5&1\\1&13\end{pmatrix}$。逆矩阵的两行之和分别是 $\frac{12}{64}$ 和 $\frac4{64}$，再各自除以两者的总和。
"""

# %% tags=["solution"]
two_weights = (12 / 16, 4 / 16)

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 2. Predict

Every feature of a data set is multiplied by 10. Isomap's coordinates grow 10 times. By what factor do LLE's change?
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 2：预测

把数据的每个属性都乘以 10，Isomap 的坐标会变成原来的 10 倍。LLE 的坐标会变成原来的几倍？
"""

# %% tags=["exercise"]
factor = ...

grade("lle.tenfold", factor)

# %% [markdown] tags=["en", "hint"]
r"""
$\mathbf C$ grows 100 times. What happens to the top and the bottom of (10.28)?

What does (10.31) know about the data, apart from the weights?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
$\mathbf C$ 变成 100 倍。式 (10.28) 的分子和分母各会怎样？

除了权重，式 (10.31) 还知道数据的什么信息？
"""

# %% [markdown] tags=["en", "solution"]
r"""
The factor cancels in (10.28), so $\mathbf W$, $\mathbf M$ and the map all stay as they were. The map's size comes from the constraint alone.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
这个倍数在式 (10.28) 中约掉了，所以 $\mathbf W$、$\mathbf M$ 和降维结果都不变。结果的大小完全由约束决定。
"""

# %% tags=["solution"]
factor = 1

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 3. Write it

Without looking back, write the second half of LLE. Row $i$ of the $m\times m$ array `W` holds the weights that rebuild sample $i$. Return the map, with one row per sample and `n_components` columns, each of length 1. Any turned or mirrored map is accepted.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 3：写函数

不看前面的代码，写出 LLE 的后半段。`W` 是 $m\times m$ 的数组，第 $i$ 行是重构样本 $i$ 的权重。返回降维结果：每行一个样本，共 `n_components` 列，每列的长度为 1。结果经过旋转或翻转也算对。
"""


# %% tags=["exercise"]
def my_embedding(W, n_components):
    return ...


grade("lle.embedding", my_embedding)

# %% [markdown] tags=["en", "hint"]
r"""
Build $\mathbf M$ by (10.30). `np.linalg.eigh` lists its eigenvectors as columns, cheapest first.

Print the first eigenvector. Do you want it?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
按式 (10.30) 求出 $\mathbf M$。`np.linalg.eigh` 返回的特征向量是各列，代价小的在前。

把第一个特征向量打印出来看看，它有用吗？
"""

# %% [markdown] tags=["en", "solution"]
r"""
Skip column 0, which is constant.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
第 0 列是常向量，要跳过。
"""


# %% tags=["solution"]
def my_embedding(W, n_components):
    A = np.eye(len(W)) - W
    return np.linalg.eigh(A.T @ A)[1][:, 1 : n_components + 1]


# %% [markdown] tags=["en", "question"]
r"""
### Exercise 4. Find the bug

This should give LLE's $m\times m$ matrix of weights for the rows of `X`, with $k$ neighbours each. Its rows add up to 1, and it rebuilds every sample almost perfectly. Yet it is wrong. Mend it, leaving the regularisation as it is.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 4：找错

这个函数本该为 `X`（每行一个样本，各取 $k$ 个近邻）求出 LLE 的 $m\times m$ 权重矩阵。它的每行之和都是 1，每个样本也几乎被完美地重构了，可它是错的。请把它改好，正则化的部分不要动。
"""


# %% tags=["exercise"]
def all_weights(X, k):
    W = np.zeros((len(X), len(X)))
    for i, x in enumerate(X):
        near = np.argsort(np.linalg.norm(X - x, axis=1))[:k]
        C = (x - X[near]) @ (x - X[near]).T
        w = np.linalg.solve(C + 0.001 * np.trace(C) * np.eye(k), np.ones(k))
        W[i, near] = w / w.sum()
    return W


grade("lle.all_weights", all_weights)

# %% [markdown] tags=["en", "hint"]
r"""
Look at the diagonal of the result.

Which row of `X` is nearest to `x`?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
看看结果的对角线。

`X` 中离 `x` 最近的是哪一行？
"""

# %% [markdown] tags=["en", "solution"]
r"""
Each sample was its own nearest neighbour, and took nearly all the weight. "I live at my house" is true, but draws no map.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
每个样本都把自己当成了最近邻，权重几乎全给了自己。“我家就在我家”固然没错，却画不出地图。
"""


# %% tags=["solution"]
def all_weights(X, k):
    W = np.zeros((len(X), len(X)))
    for i, x in enumerate(X):
        near = np.argsort(np.linalg.norm(X - x, axis=1))[1 : k + 1]
        C = (x - X[near]) @ (x - X[near]).T
        w = np.linalg.solve(C + 0.001 * np.trace(C) * np.eye(k), np.ones(k))
        W[i, near] = w / w.sum()
    return W


# %% [markdown] tags=["en", "question"]
r"""
### Exercise 5. Break it

(10.28) can fail even when $k\le d$. A sample in the plane has just two neighbours, $(1,1)$ and $(5,3)$. Place the sample, not on either neighbour, so that its $\mathbf C$ has no inverse.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 5：让它失灵

即使 $k\le d$，式 (10.28) 也可能算不下去。平面上的一个样本只有两个近邻 $(1,1)$ 和 $(5,3)$。请给这个样本选一个位置（不与近邻重合），使它的 $\mathbf C$ 不可逆。
"""

# %% tags=["exercise"]
sample = (..., ...)

grade("lle.singular", sample)

# %% [markdown] tags=["en", "hint"]
r"""
$\mathbf C$ has no inverse when some mix of the gaps is zero.

Which points can these two neighbours rebuild exactly?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
差向量的某种混合为零时，$\mathbf C$ 就不可逆。

这两个近邻能精确重构哪些点？
"""

# %% [markdown] tags=["en", "solution"]
r"""
Any point on the line through the neighbours will do. The formula fails just where the recipe is perfect, which is why we always regularise.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
取两个近邻所在直线上的任意一点即可。配方最完美的时候，公式反而失灵，所以我们总要加上正则化。
"""

# %% tags=["solution"]
sample = (3, 2)

# %% [markdown] tags=["en"]
r"""
## Summary

1. LLE keeps the weights that rebuild each sample from its neighbours. Turning, scaling and shifting leave them alone.
2. The weights are the row sums of the inverse matrix $\mathbf C^{-1}$, scaled to add up to 1. Regularise $\mathbf C$ first.
3. The map's axes are the eigenvectors of $\mathbf M$ with the smallest eigenvalues, after the constant one.
4. LLE uses no long distances and keeps none: its maps are not to scale, and are sensitive to $k$ and $r$.
5. A new sample is placed by using its weights on its neighbours' coordinates.
"""

# %% [markdown] tags=["zh"]
r"""
## 小结

1. LLE 保持的是用近邻重构每个样本的权重；旋转、缩放、平移都不改变它们。
2. 权重是逆矩阵 $\mathbf C^{-1}$ 的各行之和，再缩放到总和为 1；求逆之前先要正则化。
3. 坐标轴是 $\mathbf M$ 的特征值最小的几个特征向量，但要跳过常向量。
4. LLE 不使用长距离，也不保持长距离：结果的长宽比例会失真，而且对 $k$ 和 $r$ 敏感。
5. 新样本先求权重，再用这组权重混合近邻的低维坐标。
"""
