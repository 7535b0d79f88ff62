# %% [markdown] tags=["en"]
r"""
# What is principal component analysis?

**Principal component analysis (PCA) finds the shadow of the data that loses least.** It keeps the directions in which the samples spread most, and these turn out to be the eigenvectors of one small matrix.

In about 45 minutes you will be able to

- derive (10.14)–(10.18) twice, from "lose least" and from "spread most";
- write PCA in a few lines of NumPy, and use it to compress and clean images;
- catch a wrong PCA, and say when even a right one throws away what you need.

This is section 10.3 of the book. Click **▶ Run lesson** in the toolbar to wake the sliders (elsewhere, run all cells).
"""

# %% [markdown] tags=["zh"]
r"""
# 什么是主成分分析？

**主成分分析（principal component analysis，PCA）要给数据找一个损失最小的“影子”。** 它留下样本散得最开的几个方向，而这些方向恰好是一个小矩阵的特征向量。

学完这一课（约 45 分钟），你将能够：

- 从“损失最小”和“散得最开”两条路，分别推出式 (10.14)–(10.18)；
- 用几行 NumPy 写出 PCA，给图像压缩、去噪；
- 识破写错的 PCA，并说出写对了的 PCA 什么时候也会丢掉要紧的信息。

本课对应书中 10.3 节。先点工具栏上的 **▶ 运行本课**，滑块才能拖动（在其他环境中，运行所有单元格即可）。
"""

# %% tags=["setup"]
import numpy as np

from zhou_ch10 import start_lesson
from zhou_ch10.explorers import pca as explore
from zhou_ch10.language import tr
from zhou_ch10.study import check, check_at_most, check_up_to_sign, grade

start_lesson(tr("en", "zh"))

# %% [markdown] tags=["en"]
r"""
## Six points, one number each

Take the six points $\pm(1,1)$, $\pm(2,1)$, $\pm(3,2)$. Their mean is already at the origin. You may keep only **one** number for each. Which?

Draw a line through the origin, along a vector $\boldsymbol w$ of length 1, and drop each point $\boldsymbol x$ straight onto it. The shadow, or [projection](A_maths.ipynb#Projection), lands at the position $z=\boldsymbol w^{\mathrm T}\boldsymbol x$ along the line. That is our one number. There are two natural ways to score a line:

- the **variance** kept: the mean of $z^2$, since the $z$ themselves average 0. The more spread out the shadows, the better we can still tell the points apart;
- the **reconstruction error**: the mean squared distance from a point to its shadow.

Try the horizontal axis, $\boldsymbol w=(1,0)$. The points come in opposite pairs, so we need only average over three. The shadows are at $1,2,3$, so the variance is $\frac{1+4+9}3=4.6667$. The points fell by $1,1,2$, so the error is $\frac{1+1+4}3=2$.

Now tilt the line to $\boldsymbol w=(0.8,0.6)$. The point $(1,1)$ lands at $0.8+0.6=1.4$. Work out where $(2,1)$ and $(3,2)$ land, and the variance.
"""

# %% [markdown] tags=["zh"]
r"""
## 六个点，每个只留一个数

有六个点：$\pm(1,1)$、$\pm(2,1)$、$\pm(3,2)$，它们的均值正好在原点。如果每个点只许留**一个**数，该留什么？

过原点画一条直线，方向用长度为 1 的向量 $\boldsymbol w$ 表示，再让每个点 $\boldsymbol x$ 垂直落到线上。这个影子叫做[投影](A_maths.ipynb#投影)，它在直线上的位置是 $z=\boldsymbol w^{\mathrm T}\boldsymbol x$，我们就留这个数。评价一条直线好不好，有两个很自然的标准：

- 保留的**方差**（variance），即 $z^2$ 的平均值（$z$ 本身的均值是 0）：影子散得越开，各点就越分得清；
- **重构误差**（reconstruction error），即各点到自己影子的距离平方的平均值。

先试横轴 $\boldsymbol w=(1,0)$。六个点两两对称，算三个就够了。影子在 $1,2,3$，方差是 $\frac{1+4+9}3=4.6667$；各点落下的距离是 $1,1,2$，误差是 $\frac{1+1+4}3=2$。

再把直线斜过来，取 $\boldsymbol w=(0.8,0.6)$。点 $(1,1)$ 落在 $0.8+0.6=1.4$ 处。请你算出 $(2,1)$、$(3,2)$ 落在哪里，再算方差。
"""

# %%
# One column per point, as in the book. || 和书中一样，每列是一个点。
six = np.array([[1, 2, 3, -1, -2, -3], [1, 1, 2, -1, -1, -2]])
for w in np.array([[1, 0], [0.8, 0.6]]):
    z = w @ six
    shadows = np.outer(w, z)  # column i is z[i] times w || 第 i 列是 w 的 z[i] 倍
    error = ((six - shadows) ** 2).sum() / 6
    print("w =", w, " z =", z)
    print(tr("  variance, error:", "  方差、误差："), z.var().round(4), error.round(4))

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Project some points onto a line, and turn the line. At one angle their shadows spread out most. At one angle the points lie closest to their shadows. Is it the same angle?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 把一些点投影到直线上，再转动直线。转到某个角度，影子散得最开；转到某个角度，各点离自己的影子最近。这两个角度相同吗？
"""

# %%
explore.Direction()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- At every angle, variance and error add up to 6.6667. What one gains the other loses, so **both scores choose the same line**: 33°, with variance 6.6163.
- The worst line, at 123°, is at right angles to the best.
- On a ring every line is as good as any other. PCA helps only when the data are longer one way than another.

Turning a line by hand will not do in 64 dimensions. We need a formula.

## First road: lose the least

| Symbol | Meaning | Shape |
|---|---|---|
| $m$, $d$, $d'$ | the number of samples; the dimension before, and after | |
| $\mathbf X=(\boldsymbol x_1,\dots,\boldsymbol x_m)$ | the samples, one **column** each, **centred**: $\sum_i\boldsymbol x_i=\mathbf 0$ | $d\times m$ |
| $\mathbf W=(\boldsymbol w_1,\dots,\boldsymbol w_{d'})$ | the directions that we keep: unknown | $d\times d'$ |
| $\boldsymbol z_i=\mathbf W^{\mathrm T}\boldsymbol x_i$ | the new coordinates, $z_{ij}=\boldsymbol w_j^{\mathrm T}\boldsymbol x_i$ | $d'\times1$ |
| $\hat{\boldsymbol x}_i=\sum_jz_{ij}\boldsymbol w_j=\mathbf W\boldsymbol z_i$ | the shadow: sample $i$ rebuilt from $\boldsymbol z_i$ | $d\times1$ |

The directions have length 1 and are at right angles: they are [orthonormal](A_maths.ipynb#Orthonormal-bases). Entry $(j,k)$ of $\mathbf W^{\mathrm T}\mathbf W$ is $\boldsymbol w_j^{\mathrm T}\boldsymbol w_k$, so the short way to say this is $\mathbf W^{\mathrm T}\mathbf W=\mathbf I$.

We test each step on five points in three dimensions, with a $\mathbf W$ that is orthonormal but otherwise nothing special.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 不管转到哪个角度，方差加误差总是 6.6667。此消彼长，所以**两个标准选出的是同一条直线**：角度 33°，方差 6.6163。
- 最差的直线在 123°，正好与最好的垂直。
- 换成圆环，哪条直线都一样。数据在各个方向上散得不一样开，PCA 才帮得上忙。

到了 64 维，就没法用手转了。我们需要一个公式。

## 第一条路：最近重构性

| 符号 | 含义 | 形状 |
|---|---|---|
| $m$，$d$，$d'$ | 样本数，降维前、后的维数 | |
| $\mathbf X=(\boldsymbol x_1,\dots,\boldsymbol x_m)$ | 样本，每**列**一个，已**中心化**：$\sum_i\boldsymbol x_i=\mathbf 0$ | $d\times m$ |
| $\mathbf W=(\boldsymbol w_1,\dots,\boldsymbol w_{d'})$ | 要保留的方向，未知 | $d\times d'$ |
| $\boldsymbol z_i=\mathbf W^{\mathrm T}\boldsymbol x_i$ | 新坐标，$z_{ij}=\boldsymbol w_j^{\mathrm T}\boldsymbol x_i$ | $d'\times1$ |
| $\hat{\boldsymbol x}_i=\sum_jz_{ij}\boldsymbol w_j=\mathbf W\boldsymbol z_i$ | 影子，即由 $\boldsymbol z_i$ 重构出的样本 | $d\times1$ |

这些方向长度为 1、两两垂直，是一组[标准正交基](A_maths.ipynb#标准正交基)。$\mathbf W^{\mathrm T}\mathbf W$ 的 $(j,k)$ 元正是 $\boldsymbol w_j^{\mathrm T}\boldsymbol w_k$，所以这个条件可以简写成 $\mathbf W^{\mathrm T}\mathbf W=\mathbf I$。

下面每推一步，都用三维空间中的五个点验算。这里的 $\mathbf W$ 是随手取的，只保证标准正交。
"""

# %%
raw = np.array([[4, 9, 5, 7, 10], [6, 3, 8, 9, 4], [2, 5, 7, 1, 5]])  # d × m = 3 × 5
X = raw - raw.mean(axis=1, keepdims=True)  # centred || 中心化
W = np.array([[2, -2], [2, 1], [1, 2]]) / 3  # d × d′ = 3 × 2
Z = W.T @ X
check("Wᵀ W = I", W.T @ W, np.eye(2))

# %% [markdown] tags=["en"]
r"""
### Step 1. Expand one sample's error

The gap from a sample to its shadow is $\mathbf W\boldsymbol z_i-\boldsymbol x_i$. A squared length is a vector's inner product with itself, so it multiplies out like $(a-b)^2=a^2-2ab+b^2$. Transposing a product reverses it, $(\mathbf W\boldsymbol z_i)^{\mathrm T}=\boldsymbol z_i^{\mathrm T}\mathbf W^{\mathrm T}$, so

$$\lVert\mathbf W\boldsymbol z_i-\boldsymbol x_i\rVert^2=\boldsymbol z_i^{\mathrm T}\underbrace{\mathbf W^{\mathrm T}\mathbf W}_{\mathbf I}\boldsymbol z_i-2\boldsymbol z_i^{\mathrm T}\mathbf W^{\mathrm T}\boldsymbol x_i+\boldsymbol x_i^{\mathrm T}\boldsymbol x_i$$

Each term is a single number, and the first is simply $\boldsymbol z_i^{\mathrm T}\boldsymbol z_i$.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 1 步：展开一个样本的误差

影子与样本之差是 $\mathbf W\boldsymbol z_i-\boldsymbol x_i$。长度的平方就是向量和自己的内积，可以像 $(a-b)^2=a^2-2ab+b^2$ 那样展开。乘积转置时顺序要颠倒，$(\mathbf W\boldsymbol z_i)^{\mathrm T}=\boldsymbol z_i^{\mathrm T}\mathbf W^{\mathrm T}$，所以

$$\lVert\mathbf W\boldsymbol z_i-\boldsymbol x_i\rVert^2=\boldsymbol z_i^{\mathrm T}\underbrace{\mathbf W^{\mathrm T}\mathbf W}_{\mathbf I}\boldsymbol z_i-2\boldsymbol z_i^{\mathrm T}\mathbf W^{\mathrm T}\boldsymbol x_i+\boldsymbol x_i^{\mathrm T}\boldsymbol x_i$$

每一项都只是一个数，第一项就是 $\boldsymbol z_i^{\mathrm T}\boldsymbol z_i$。
"""

# %%
x, z = X[:, 1], Z[:, 1]  # any one sample || 任取一个样本
miss = W @ z - x
check(tr("The error, expanded", "误差的展开式"), miss @ miss, z @ z - 2 * z @ W.T @ x + x @ x)

# %% [markdown] tags=["en"]
r"""
### Step 2. Recognise Pythagoras

In the middle term, $\mathbf W^{\mathrm T}\boldsymbol x_i$ is just $\boldsymbol z_i$. So the first two terms are $\boldsymbol z_i^{\mathrm T}\boldsymbol z_i-2\boldsymbol z_i^{\mathrm T}\boldsymbol z_i$, and

$$\underbrace{\lVert\hat{\boldsymbol x}_i-\boldsymbol x_i\rVert^2}_{\text{lost}}=\underbrace{\boldsymbol x_i^{\mathrm T}\boldsymbol x_i}_{\text{fixed}}-\underbrace{\boldsymbol z_i^{\mathrm T}\boldsymbol z_i}_{\text{kept}}$$

The origin, a point and its shadow make a right-angled triangle, whose longest side does not depend on $\mathbf W$. That is why variance and error always added up to 6.6667.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 2 步：认出勾股定理

中间一项里的 $\mathbf W^{\mathrm T}\boldsymbol x_i$ 就是 $\boldsymbol z_i$，所以前两项是 $\boldsymbol z_i^{\mathrm T}\boldsymbol z_i-2\boldsymbol z_i^{\mathrm T}\boldsymbol z_i$，于是

$$\underbrace{\lVert\hat{\boldsymbol x}_i-\boldsymbol x_i\rVert^2}_{\text{丢掉的}}=\underbrace{\boldsymbol x_i^{\mathrm T}\boldsymbol x_i}_{\text{固定的}}-\underbrace{\boldsymbol z_i^{\mathrm T}\boldsymbol z_i}_{\text{留下的}}$$

原点、样本和它的影子构成直角三角形，斜边与 $\mathbf W$ 无关。刚才方差加误差总是 6.6667，道理就在这里。
"""

# %%
check(tr("lost = fixed − kept", "丢掉的 = 固定的 − 留下的"), miss @ miss, x @ x - z @ z)

# %% [markdown] tags=["en"]
r"""
### Step 3. Bring in the trace

We want to add over the samples with $\mathbf W$ outside the sum. But in $\boldsymbol z_i^{\mathrm T}\boldsymbol z_i=\boldsymbol x_i^{\mathrm T}\mathbf W\mathbf W^{\mathrm T}\boldsymbol x_i$ it is trapped in the middle. So multiply the other way round. For $\boldsymbol z$ with entries $a$ and $b$,

$$\boldsymbol z^{\mathrm T}\boldsymbol z=a^2+b^2\quad\text{(a number)},\qquad\boldsymbol z\boldsymbol z^{\mathrm T}=\begin{pmatrix}a^2&ab\\ab&b^2\end{pmatrix}\quad\text{(a matrix)}.$$

The number is the sum of the matrix's diagonal, its [trace](A_maths.ipynb#Trace-and-Frobenius-norm). Put in $\boldsymbol z_i=\mathbf W^{\mathrm T}\boldsymbol x_i$, and $\mathbf W$ is on the outside:

$$\boldsymbol z_i^{\mathrm T}\boldsymbol z_i=\operatorname{tr}(\boldsymbol z_i\boldsymbol z_i^{\mathrm T})=\operatorname{tr}(\mathbf W^{\mathrm T}\boldsymbol x_i\boldsymbol x_i^{\mathrm T}\mathbf W)$$
"""

# %% [markdown] tags=["zh"]
r"""
### 第 3 步：引入迹

接下来要对样本求和，最好能把 $\mathbf W$ 提到求和号外面。可是在 $\boldsymbol z_i^{\mathrm T}\boldsymbol z_i=\boldsymbol x_i^{\mathrm T}\mathbf W\mathbf W^{\mathrm T}\boldsymbol x_i$ 里，它被夹在了中间。那就倒过来乘。设 $\boldsymbol z$ 的分量是 $a$ 和 $b$：

$$\boldsymbol z^{\mathrm T}\boldsymbol z=a^2+b^2\quad\text{（一个数）},\qquad\boldsymbol z\boldsymbol z^{\mathrm T}=\begin{pmatrix}a^2&ab\\ab&b^2\end{pmatrix}\quad\text{（一个矩阵）}.$$

左边的数正是右边矩阵的对角线之和，也就是它的[迹](A_maths.ipynb#迹与-Frobenius-范数)。再代入 $\boldsymbol z_i=\mathbf W^{\mathrm T}\boldsymbol x_i$，$\mathbf W$ 就到了两头：

$$\boldsymbol z_i^{\mathrm T}\boldsymbol z_i=\operatorname{tr}(\boldsymbol z_i\boldsymbol z_i^{\mathrm T})=\operatorname{tr}(\mathbf W^{\mathrm T}\boldsymbol x_i\boldsymbol x_i^{\mathrm T}\mathbf W)$$
"""

# %%
# np.outer(x, x) is the d × d matrix x xᵀ. || np.outer(x, x) 就是 d × d 矩阵 x xᵀ。
check("zᵀz = tr(Wᵀ x xᵀ W)", z @ z, np.trace(W.T @ np.outer(x, x) @ W))

# %% [markdown] tags=["en"]
r"""
### Step 4. Add up the samples

Add up step 3 over the samples. A sum of traces is the trace of the sum, and the common factors $\mathbf W^{\mathrm T}$ and $\mathbf W$ come out:

$$\sum_{i=1}^m\boldsymbol z_i^{\mathrm T}\boldsymbol z_i=\operatorname{tr}\Big(\mathbf W^{\mathrm T}\Big(\sum_{i=1}^m\boldsymbol x_i\boldsymbol x_i^{\mathrm T}\Big)\mathbf W\Big)$$

By step 2, the total error is $\sum_i\boldsymbol x_i^{\mathrm T}\boldsymbol x_i$ minus this. That first sum has no $\mathbf W$ in it, so the book calls it "const". Its first line below is step 1, and its second is steps 2 and 3:

$$\begin{aligned}\sum_{i=1}^m\Big\lVert\sum_{j=1}^{d'}z_{ij}\boldsymbol w_j-\boldsymbol x_i\Big\rVert_2^2&=\sum_{i=1}^m\boldsymbol z_i^{\mathrm T}\boldsymbol z_i-2\sum_{i=1}^m\boldsymbol z_i^{\mathrm T}\mathbf W^{\mathrm T}\boldsymbol x_i+\text{const}\\&\propto-\operatorname{tr}\Big(\mathbf W^{\mathrm T}\Big(\sum_{i=1}^m\boldsymbol x_i\boldsymbol x_i^{\mathrm T}\Big)\mathbf W\Big)\end{aligned}\tag{10.14}$$

Here $\propto$ does not mean "proportional to". It means **equal, apart from an added constant**.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 4 步：对所有样本求和

把第 3 步对所有样本加起来。迹的和等于和的迹，公因子 $\mathbf W^{\mathrm T}$ 和 $\mathbf W$ 可以提出来：

$$\sum_{i=1}^m\boldsymbol z_i^{\mathrm T}\boldsymbol z_i=\operatorname{tr}\Big(\mathbf W^{\mathrm T}\Big(\sum_{i=1}^m\boldsymbol x_i\boldsymbol x_i^{\mathrm T}\Big)\mathbf W\Big)$$

由第 2 步，总误差等于 $\sum_i\boldsymbol x_i^{\mathrm T}\boldsymbol x_i$ 减去上式。$\sum_i\boldsymbol x_i^{\mathrm T}\boldsymbol x_i$ 不含 $\mathbf W$，书中记作常数 const。下面是书中的式子，第一行就是第 1 步，第二行是第 2、3 步：

$$\begin{aligned}\sum_{i=1}^m\Big\lVert\sum_{j=1}^{d'}z_{ij}\boldsymbol w_j-\boldsymbol x_i\Big\rVert_2^2&=\sum_{i=1}^m\boldsymbol z_i^{\mathrm T}\boldsymbol z_i-2\sum_{i=1}^m\boldsymbol z_i^{\mathrm T}\mathbf W^{\mathrm T}\boldsymbol x_i+\text{const}\\&\propto-\operatorname{tr}\Big(\mathbf W^{\mathrm T}\Big(\sum_{i=1}^m\boldsymbol x_i\boldsymbol x_i^{\mathrm T}\Big)\mathbf W\Big)\end{aligned}\tag{10.14}$$

这里的 $\propto$ 不是“成正比”，而是**只差一个常数项**。
"""

# %%
total_error = ((W @ Z - X) ** 2).sum()
const = (X**2).sum()
outer_sum = sum(np.outer(x, x) for x in X.T)
check("(10.14)", total_error, const - np.trace(W.T @ outer_sum @ W))

# %% [markdown] tags=["en"]
r"""
Entry $(j,k)$ of $\sum_i\boldsymbol x_i\boldsymbol x_i^{\mathrm T}$ is feature $j$ times feature $k$, added over the samples. So is entry $(j,k)$ of $\mathbf X\mathbf X^{\mathrm T}$. We call this $d\times d$ matrix the **scatter matrix** $\mathbf S$. (The book says covariance matrix. That is strictly $\mathbf S/(m-1)$, which gives the same directions.) A constant cannot move a minimum, so the task is

$$\min_{\mathbf W}\;-\operatorname{tr}(\mathbf W^{\mathrm T}\mathbf X\mathbf X^{\mathrm T}\mathbf W)\qquad\text{s.t. }\mathbf W^{\mathrm T}\mathbf W=\mathbf I\tag{10.15}$$

where "s.t." is short for "subject to".
"""

# %% [markdown] tags=["zh"]
r"""
$\sum_i\boldsymbol x_i\boldsymbol x_i^{\mathrm T}$ 的 $(j,k)$ 元，是第 $j$ 个属性乘第 $k$ 个属性、再对样本求和；$\mathbf X\mathbf X^{\mathrm T}$ 的 $(j,k)$ 元也是。这个 $d\times d$ 矩阵叫做**散度矩阵**（scatter matrix），记作 $\mathbf S$。（书中称它为协方差矩阵。严格说协方差矩阵是 $\mathbf S/(m-1)$，不过求出的方向一样。）常数不影响最小值在哪里取到，所以问题变成

$$\min_{\mathbf W}\;-\operatorname{tr}(\mathbf W^{\mathrm T}\mathbf X\mathbf X^{\mathrm T}\mathbf W)\qquad\text{s.t. }\mathbf W^{\mathrm T}\mathbf W=\mathbf I\tag{10.15}$$

其中 s.t. 表示“满足约束”。
"""

# %%
S = X @ X.T
check("Σ x xᵀ = X Xᵀ", outer_sum, S)

# %% [markdown] tags=["en"]
r"""
## Second road: spread the most

### Step 5. Add up the variances

Start afresh. The samples have mean 0, so their shadows do too, and $m$ times the variance along $\boldsymbol w_j$ is a plain sum of squares. Write one factor as $\boldsymbol w_j^{\mathrm T}\boldsymbol x_i$ and the other as $\boldsymbol x_i^{\mathrm T}\boldsymbol w_j$, which is the same number:

$$\sum_{i=1}^mz_{ij}^2=\sum_{i=1}^m\boldsymbol w_j^{\mathrm T}\boldsymbol x_i\boldsymbol x_i^{\mathrm T}\boldsymbol w_j=\boldsymbol w_j^{\mathrm T}\mathbf S\boldsymbol w_j$$

This is entry $(j,j)$ of the $d'\times d'$ matrix $\mathbf W^{\mathrm T}\mathbf S\mathbf W$. The total over all the directions is therefore its trace:

$$\max_{\mathbf W}\;\operatorname{tr}(\mathbf W^{\mathrm T}\mathbf X\mathbf X^{\mathrm T}\mathbf W)\qquad\text{s.t. }\mathbf W^{\mathrm T}\mathbf W=\mathbf I\tag{10.16}$$

Making this largest is the same as making its negative smallest, which is (10.15). **The two roads have met.** The constraint matters: without it, doubling $\mathbf W$ would quadruple the score, and there would be no maximum.
"""

# %% [markdown] tags=["zh"]
r"""
## 第二条路：最大可分性

### 第 5 步：把方差加起来

从头再来。样本的均值是 0，影子的均值也就是 0，所以沿 $\boldsymbol w_j$ 的方差乘以 $m$，就是一个平方和。把平方的两个因子一个写成 $\boldsymbol w_j^{\mathrm T}\boldsymbol x_i$，一个写成 $\boldsymbol x_i^{\mathrm T}\boldsymbol w_j$（它们是同一个数）：

$$\sum_{i=1}^mz_{ij}^2=\sum_{i=1}^m\boldsymbol w_j^{\mathrm T}\boldsymbol x_i\boldsymbol x_i^{\mathrm T}\boldsymbol w_j=\boldsymbol w_j^{\mathrm T}\mathbf S\boldsymbol w_j$$

这正是 $d'\times d'$ 矩阵 $\mathbf W^{\mathrm T}\mathbf S\mathbf W$ 的 $(j,j)$ 元。把各个方向都加起来，就是它的迹：

$$\max_{\mathbf W}\;\operatorname{tr}(\mathbf W^{\mathrm T}\mathbf X\mathbf X^{\mathrm T}\mathbf W)\qquad\text{s.t. }\mathbf W^{\mathrm T}\mathbf W=\mathbf I\tag{10.16}$$

让它最大，就是让它的相反数最小，这正是式 (10.15)。**两条路会合了。** 约束不能少：否则 $\mathbf W$ 加倍，目标值就变成四倍，根本没有最大值。
"""

# %%
m = X.shape[1]
diagonal = np.diag(W.T @ S @ W)
check(tr("m × variances = diagonal", "m × 方差 = 对角元"), m * Z.var(axis=1), diagonal)

# %% [markdown] tags=["en"]
r"""
## Why eigenvectors?

### Step 6. Solve for one direction

First let $d'=1$: make $\boldsymbol w^{\mathrm T}\mathbf S\boldsymbol w$ largest while $\boldsymbol w^{\mathrm T}\boldsymbol w=1$. The [method of Lagrange multipliers](A_maths.ipynb#Lagrange-multipliers) says: subtract an unknown multiple $\lambda$ of the constraint, and look for where the result is flat.

$$L(\boldsymbol w)=\boldsymbol w^{\mathrm T}\mathbf S\boldsymbol w-\lambda(\boldsymbol w^{\mathrm T}\boldsymbol w-1)$$

Just as $sw^2$ has the derivative $2sw$, for a symmetric $\mathbf S$ [the gradient](A_maths.ipynb#Matrix-derivatives) is

$$\frac{\partial L}{\partial\boldsymbol w}=2\mathbf S\boldsymbol w-2\lambda\boldsymbol w\qquad(d\times1).$$

A gradient is just a list of slopes, one for each entry of $\boldsymbol w$. So we can test it: nudge an entry up and down, and divide the change in $L$ by the distance moved.
"""

# %% [markdown] tags=["zh"]
r"""
## 为什么是特征向量？

### 第 6 步：先求一个方向

先看 $d'=1$：在 $\boldsymbol w^{\mathrm T}\boldsymbol w=1$ 的条件下，让 $\boldsymbol w^{\mathrm T}\mathbf S\boldsymbol w$ 最大。[拉格朗日乘子法](A_maths.ipynb#拉格朗日乘子法)的做法是：从目标中减去约束的 $\lambda$ 倍（$\lambda$ 待定），再找导数为零的地方。

$$L(\boldsymbol w)=\boldsymbol w^{\mathrm T}\mathbf S\boldsymbol w-\lambda(\boldsymbol w^{\mathrm T}\boldsymbol w-1)$$

$sw^2$ 的导数是 $2sw$；同样，$\mathbf S$ 对称时，[梯度](A_maths.ipynb#矩阵求导)是

$$\frac{\partial L}{\partial\boldsymbol w}=2\mathbf S\boldsymbol w-2\lambda\boldsymbol w\qquad(d\times1).$$

梯度不过是一列斜率，$\boldsymbol w$ 的每个分量对应一个。所以可以这样验算：把一个分量上下拨动一点，用 $L$ 的变化量除以拨动的距离。
"""


# %%
def slopes(f, point):
    found = np.zeros(point.shape)
    for entry in np.ndindex(point.shape):  # each entry in turn || 逐个分量
        nudge = np.zeros(point.shape)
        nudge[entry] = 0.001
        found[entry] = (f(point + nudge) - f(point - nudge)) / 0.002
    return found


# %%
def L(w):
    return w @ S @ w - lam * (w @ w - 1)


w, lam = W[:, 0], 7  # any will do || 随便取
check(tr("The gradient of L", "L 的梯度"), slopes(L, w), 2 * S @ w - 2 * lam * w)

# %% [markdown] tags=["en"]
r"""
Set the gradient to zero, and you have $\mathbf S\boldsymbol w=\lambda\boldsymbol w$: the matrix only stretches $\boldsymbol w$, and does not turn it. Such a $\boldsymbol w$ is an [eigenvector](A_maths.ipynb#Eigenvectors-of-a-symmetric-matrix), and $\lambda$ is its eigenvalue. A symmetric $d\times d$ matrix always has $d$ of them at right angles. The book numbers them with $i$, which here counts directions, not samples:

$$\mathbf X\mathbf X^{\mathrm T}\boldsymbol w_i=\lambda_i\boldsymbol w_i\tag{10.17}$$

We did not go looking for eigenvectors; they fell out of the derivative.

### Step 7. Choose among them

Multiply (10.17) on the left by $\boldsymbol w_i^{\mathrm T}$, and use $\boldsymbol w_i^{\mathrm T}\boldsymbol w_i=1$:

$$\boldsymbol w_i^{\mathrm T}\mathbf S\boldsymbol w_i=\lambda_i$$

The left side is the very thing to be made large. **An eigenvalue is $m$ times the variance along its eigenvector**, so take the largest. We sort them as $\lambda_1\ge\dots\ge\lambda_d$.
"""

# %% [markdown] tags=["zh"]
r"""
令梯度为零，得到 $\mathbf S\boldsymbol w=\lambda\boldsymbol w$：$\boldsymbol w$ 被矩阵乘过之后只伸缩、不转向。这样的 $\boldsymbol w$ 就是[特征向量](A_maths.ipynb#对称矩阵的特征向量)，$\lambda$ 是它的特征值。$d\times d$ 的对称矩阵总有 $d$ 个两两垂直的特征向量。书中用 $i$ 给它们编号，注意这里的 $i$ 数的是方向，不是样本：

$$\mathbf X\mathbf X^{\mathrm T}\boldsymbol w_i=\lambda_i\boldsymbol w_i\tag{10.17}$$

我们并没有特意去找特征向量，是求导把它带出来的。

### 第 7 步：挑哪一个

在式 (10.17) 两边左乘 $\boldsymbol w_i^{\mathrm T}$，再利用 $\boldsymbol w_i^{\mathrm T}\boldsymbol w_i=1$：

$$\boldsymbol w_i^{\mathrm T}\mathbf S\boldsymbol w_i=\lambda_i$$

左边正是我们要最大化的量。**特征值就是沿对应特征向量的方差的 $m$ 倍**，当然挑最大的。以下都按 $\lambda_1\ge\dots\ge\lambda_d$ 排序。
"""

# %%
values, V = np.linalg.eigh(S)
# eigh lists the smallest first. || eigh 从小到大排列，这里倒过来。
values, V = values[::-1], V[:, ::-1]
V = V * np.sign(V[0])  # either sign will do || 正负号任选
check("(10.17)", S @ V, V * values)  # each column times its own λ || 每列乘以自己的 λ
check(tr("λ = m × variance", "λ = m × 方差"), values, m * (V.T @ X).var(axis=1))

# %% [markdown] tags=["en"]
r"""
Try it on the six points. Adding up $x_1^2$, $x_1x_2$ and $x_2^2$ gives $\mathbf S=\begin{pmatrix}28&18\\18&12\end{pmatrix}$. An eigenvalue makes the determinant of $\mathbf S-\lambda\mathbf I$ zero: $(28-\lambda)(12-\lambda)-18^2=0$. The larger root is $20+\sqrt{388}$. Divide by $m=6$ and you have 6.6163, the top of the curve that you found by turning the line.

### Step 8. Several directions at once

You may guess the answer: take the next largest eigenvalue, and the next. That is right, and on a first reading you may skip the proof and go to the words in bold.

$\mathbf W^{\mathrm T}\mathbf W=\mathbf I$ holds one constraint for each pair of directions, $\boldsymbol w_j^{\mathrm T}\boldsymbol w_k=1$ or $0$. Each gets its own multiplier $\theta_{jk}$, and these fill a $d'\times d'$ matrix $\boldsymbol\Theta$. It is symmetric, since $(j,k)$ and $(k,j)$ are the same constraint. The second trace below is short for "each constraint times its multiplier, all added up". The gradient is that of step 6, with $\mathbf W$ for $\boldsymbol w$ and $\boldsymbol\Theta$ for $\lambda$:

$$L=\operatorname{tr}(\mathbf W^{\mathrm T}\mathbf S\mathbf W)-\operatorname{tr}\big(\boldsymbol\Theta(\mathbf W^{\mathrm T}\mathbf W-\mathbf I)\big),\qquad\frac{\partial L}{\partial\mathbf W}=2\mathbf S\mathbf W-2\mathbf W\boldsymbol\Theta\qquad(d\times d').$$
"""

# %% [markdown] tags=["zh"]
r"""
拿那六个点试试。把 $x_1^2$、$x_1x_2$、$x_2^2$ 分别加起来，得到 $\mathbf S=\begin{pmatrix}28&18\\18&12\end{pmatrix}$。特征值要使 $\mathbf S-\lambda\mathbf I$ 的行列式为零：$(28-\lambda)(12-\lambda)-18^2=0$，较大的根是 $20+\sqrt{388}$。除以 $m=6$ 得 6.6163，正是你刚才转动直线找到的最高点。

### 第 8 步：同时求多个方向

你大概猜到了：接着取第二大、第三大的特征值。确实如此。初读时可以略过证明，直接看加粗的结论。

$\mathbf W^{\mathrm T}\mathbf W=\mathbf I$ 对每一对方向都有一个约束：$\boldsymbol w_j^{\mathrm T}\boldsymbol w_k$ 等于 1 或 0。每个约束配一个乘子 $\theta_{jk}$，排成 $d'\times d'$ 的矩阵 $\boldsymbol\Theta$。$(j,k)$ 和 $(k,j)$ 是同一个约束，所以 $\boldsymbol\Theta$ 对称。下式的第二个迹，就是“每个约束乘上自己的乘子再相加”的简写。梯度和第 6 步的样子相同，只是 $\boldsymbol w$ 换成了 $\mathbf W$，$\lambda$ 换成了 $\boldsymbol\Theta$：

$$L=\operatorname{tr}(\mathbf W^{\mathrm T}\mathbf S\mathbf W)-\operatorname{tr}\big(\boldsymbol\Theta(\mathbf W^{\mathrm T}\mathbf W-\mathbf I)\big),\qquad\frac{\partial L}{\partial\mathbf W}=2\mathbf S\mathbf W-2\mathbf W\boldsymbol\Theta\qquad(d\times d').$$
"""


# %%
def matrix_L(W):
    return np.trace(W.T @ S @ W) - np.trace(Theta @ (W.T @ W - np.eye(2)))


Theta = np.array([[7, 2], [2, 5]])  # any symmetric one || 随便取一个对称矩阵
check("∂L/∂W", slopes(matrix_L, W), 2 * S @ W - 2 * W @ Theta)

# %% [markdown] tags=["en"]
r"""
At the best $\mathbf W$ this gradient is zero, so $\mathbf S\mathbf W=\mathbf W\boldsymbol\Theta$. That is not yet (10.17), as $\boldsymbol\Theta$ need not be diagonal. But it is symmetric, so it has an eigendecomposition, like $\mathbf B$ in MDS: $\boldsymbol\Theta=\mathbf R\boldsymbol\Lambda\mathbf R^{\mathrm T}$, with $\boldsymbol\Lambda$ diagonal and $\mathbf R$ a turn or a mirroring. Put that in, multiply both sides on the right by $\mathbf R$, and use $\mathbf R^{\mathrm T}\mathbf R=\mathbf I$:

$$\mathbf S(\mathbf W\mathbf R)=(\mathbf W\mathbf R)\boldsymbol\Lambda$$

So each column of $\mathbf W\mathbf R$ solves (10.17). And $\mathbf W\mathbf R$ only turns the axes within the same plane, which moves no shadow and changes no score.

So we lose nothing by taking eigenvectors. By step 7 their score is the sum of their eigenvalues: **keep the eigenvectors with the $d'$ largest eigenvalues.** These directions are the *principal axes*, and the coordinates along them the *principal components*.
"""

# %% [markdown] tags=["zh"]
r"""
在最优的 $\mathbf W$ 处梯度为零，即 $\mathbf S\mathbf W=\mathbf W\boldsymbol\Theta$。这还不是式 (10.17)，因为 $\boldsymbol\Theta$ 未必是对角矩阵。好在它对称，可以像 MDS 里的 $\mathbf B$ 那样做特征值分解：$\boldsymbol\Theta=\mathbf R\boldsymbol\Lambda\mathbf R^{\mathrm T}$，其中 $\boldsymbol\Lambda$ 是对角矩阵，$\mathbf R$ 表示旋转或翻转。代入后两边右乘 $\mathbf R$，利用 $\mathbf R^{\mathrm T}\mathbf R=\mathbf I$：

$$\mathbf S(\mathbf W\mathbf R)=(\mathbf W\mathbf R)\boldsymbol\Lambda$$

可见 $\mathbf W\mathbf R$ 的每一列都满足式 (10.17)。而 $\mathbf W\mathbf R$ 只是在同一个平面里转了转坐标轴，影子没有动，目标值也没有变。

所以只在特征向量里挑，就不会错过最优解。由第 7 步，目标值就是所挑特征值之和，因此**留下特征值最大的 $d'$ 个特征向量。** 这些方向叫做**主轴**（principal axis），沿主轴的坐标叫做**主成分**（principal component）。
"""

# %%
best, best_score = V[:, :2], values[0] + values[1]
turned = best @ np.array([[0.6, -0.8], [0.8, 0.6]])  # the same plane || 仍是同一个平面
Theta = turned.T @ S @ turned  # S W = W Θ, times Wᵀ || S W = W Θ 两边左乘 Wᵀ
_, R = np.linalg.eigh(Theta)
check("S W = W Θ", S @ turned, turned @ Theta)
# W R brings back the eigenvectors, smallest first. || W R 又转回了特征向量（从小到大排列）。
check_up_to_sign("W R", turned @ R, best[:, ::-1])
check(tr("Turning changes no score", "转动不改变目标值"), np.trace(Theta), best_score)
check_at_most(tr("Our first W scores less", "最初的 W 不如它"), np.trace(W.T @ S @ W), best_score)

# %% [markdown] tags=["en"]
r"""
Early printings of the book write (10.17) as $\mathbf X\mathbf X^{\mathrm T}\mathbf W=\lambda\mathbf W$. Read that one column at a time: each column has its own $\lambda$.

### Step 9. Decide how many to keep

By (10.14), the total error is $\text{const}-(\lambda_1+\dots+\lambda_{d'})$. Keeping all $d$ directions leaves no error, so const must be $\lambda_1+\dots+\lambda_d$. Hence **the total error is the sum of the eigenvalues that we drop.**

Choose a threshold $t$, say 95%, and take the smallest $d'$ that keeps that share of the variance:

$$\frac{\sum_{i=1}^{d'}\lambda_i}{\sum_{i=1}^{d}\lambda_i}\ge t\tag{10.18}$$

If a classifier comes next, you can instead choose $d'$ by cross-validating it.
"""

# %% [markdown] tags=["zh"]
r"""
书的早期印次把式 (10.17) 写成 $\mathbf X\mathbf X^{\mathrm T}\mathbf W=\lambda\mathbf W$。读的时候要一列一列地读：每一列有它自己的 $\lambda$。

### 第 9 步：决定留几个

由式 (10.14)，总误差是 $\text{const}-(\lambda_1+\dots+\lambda_{d'})$。$d$ 个方向全留下时误差为 0，所以 const 只能是 $\lambda_1+\dots+\lambda_d$。可见，**总误差就是被扔掉的特征值之和。**

定一个重构阈值 $t$（比如 95%），要求保留的方差至少占这么多，取满足下式的最小的 $d'$：

$$\frac{\sum_{i=1}^{d'}\lambda_i}{\sum_{i=1}^{d}\lambda_i}\ge t\tag{10.18}$$

如果降维之后要接分类器，也可以用交叉验证来选 $d'$。
"""

# %%
rebuilt = best @ (best.T @ X)  # W z
check(tr("error = the dropped λ₃", "误差 = 扔掉的 λ₃"), ((rebuilt - X) ** 2).sum(), values[2])
shares = values.cumsum() / values.sum()  # (10.18)
print(tr("share kept by d′ = 1, 2, 3:", "d′ = 1、2、3 时保留的比例："), shares)

# %% [markdown] tags=["en"]
r"""
## Build it yourself

This is the book's figure 10.5. From here on the code has one **row** per sample, as NumPy and scikit-learn expect. So the book's $\mathbf X\mathbf X^{\mathrm T}$ becomes `X.T @ X`, and $\mathbf W^{\mathrm T}\mathbf X$ becomes `X @ W`.
"""

# %% [markdown] tags=["zh"]
r"""
## 自己动手实现

下面就是书中图 10.5 的算法。从这里起，代码按 NumPy 和 scikit-learn 的习惯，每**行**一个样本。所以书中的 $\mathbf X\mathbf X^{\mathrm T}$ 要写成 `X.T @ X`，$\mathbf W^{\mathrm T}\mathbf X$ 要写成 `X @ W`。
"""


# %%
def textbook_pca(X, n_components):
    mean = X.mean(axis=0)
    centred = X - mean
    values, V = np.linalg.eigh(centred.T @ centred)  # (10.17)
    top = np.argsort(values)[::-1][:n_components]  # the d′ largest || 最大的 d′ 个
    return mean, V[:, top]


# %% [markdown] tags=["en"]
r"""
The mean and $\mathbf W$ are the whole model. A new sample needs only a subtraction, of the *training* mean, and a product. We try that on iris flowers, fitting on half and projecting the other half.

**Signs are arbitrary.** If $\boldsymbol w$ solves (10.17), so does $-\boldsymbol w$, and two right programs may draw mirror images. So we compare up to sign.
"""

# %% [markdown] tags=["zh"]
r"""
均值和 $\mathbf W$ 就是整个模型。来了新样本，减去**训练集的**均值，再做一次乘法就行。下面用鸢尾花数据试试：一半用来训练，另一半当作新样本。

**正负号是任意的。** $\boldsymbol w$ 是式 (10.17) 的解，$-\boldsymbol w$ 也是；两个都正确的程序，画出的图可能互为镜像。所以比较时不计符号。
"""

# %%
from sklearn import datasets, decomposition

from zhou_ch10 import MDS, PCA

iris = datasets.load_iris().data
train, new = iris[::2], iris[1::2]
mean, W = textbook_pca(train, 2)
ours = (new - mean) @ W
check_up_to_sign("zhou_ch10", ours, PCA(2).fit(train).transform(new))
check_up_to_sign("scikit-learn", ours, decomposition.PCA(2).fit(train).transform(new))

# %% [markdown] tags=["en"]
r"""
### Two more routes to the same numbers

**The SVD.** The [singular value decomposition](A_maths.ipynb#The-singular-value-decomposition) writes the book's centred $\mathbf X$ as $\mathbf U\boldsymbol\Sigma\mathbf V^{\mathrm T}$, where $\mathbf U$ and $\mathbf V$ have orthonormal columns and $\boldsymbol\Sigma$ is diagonal. Its diagonal entries are the *singular values*. Then

$$\mathbf X\mathbf X^{\mathrm T}=\mathbf U\boldsymbol\Sigma\underbrace{\mathbf V^{\mathrm T}\mathbf V}_{\mathbf I}\boldsymbol\Sigma\mathbf U^{\mathrm T}=\mathbf U\boldsymbol\Sigma^2\mathbf U^{\mathrm T}.$$

Multiply on the right by $\mathbf U$ to get $\mathbf X\mathbf X^{\mathrm T}\mathbf U=\mathbf U\boldsymbol\Sigma^2$, which is (10.17) column by column. So the columns of $\mathbf U$ are the principal axes, and $\lambda_i$ is the square of the $i$-th singular value. This route never squares the data, so rounding harms small eigenvalues less.

**MDS.** In the same way, the inner-product matrix of [MDS](03_mds.ipynb) is $\mathbf B=\mathbf X^{\mathrm T}\mathbf X=\mathbf V\boldsymbol\Sigma^2\mathbf V^{\mathrm T}$. MDS multiplies each eigenvector by the root of its eigenvalue, which gives the coordinates $\boldsymbol\Sigma\mathbf V^{\mathrm T}$. PCA's are $\mathbf U^{\mathrm T}\mathbf X=\mathbf U^{\mathrm T}\mathbf U\boldsymbol\Sigma\mathbf V^{\mathrm T}=\boldsymbol\Sigma\mathbf V^{\mathrm T}$. **On Euclidean distances, MDS is PCA.**
"""

# %% [markdown] tags=["zh"]
r"""
### 另外两条路，殊途同归

**SVD。** [奇异值分解](A_maths.ipynb#奇异值分解)（singular value decomposition）把书中那个中心化后的 $\mathbf X$ 写成 $\mathbf U\boldsymbol\Sigma\mathbf V^{\mathrm T}$，其中 $\mathbf U$、$\mathbf V$ 的各列标准正交，$\boldsymbol\Sigma$ 是对角矩阵，对角元叫做奇异值。于是

$$\mathbf X\mathbf X^{\mathrm T}=\mathbf U\boldsymbol\Sigma\underbrace{\mathbf V^{\mathrm T}\mathbf V}_{\mathbf I}\boldsymbol\Sigma\mathbf U^{\mathrm T}=\mathbf U\boldsymbol\Sigma^2\mathbf U^{\mathrm T}.$$

两边右乘 $\mathbf U$，得 $\mathbf X\mathbf X^{\mathrm T}\mathbf U=\mathbf U\boldsymbol\Sigma^2$，一列一列地看就是式 (10.17)。可见 $\mathbf U$ 的各列就是主轴，$\lambda_i$ 就是第 $i$ 个奇异值的平方。这样算不必把数据平方，小的特征值不容易被舍入误差淹没。

**MDS。** 同理，[MDS](03_mds.ipynb) 的内积矩阵是 $\mathbf B=\mathbf X^{\mathrm T}\mathbf X=\mathbf V\boldsymbol\Sigma^2\mathbf V^{\mathrm T}$。MDS 把每个特征向量乘以特征值的平方根，得到坐标 $\boldsymbol\Sigma\mathbf V^{\mathrm T}$；而 PCA 的坐标是 $\mathbf U^{\mathrm T}\mathbf X=\mathbf U^{\mathrm T}\mathbf U\boldsymbol\Sigma\mathbf V^{\mathrm T}=\boldsymbol\Sigma\mathbf V^{\mathrm T}$。**用欧氏距离时，MDS 就是 PCA。**
"""

# %%
pca = PCA(2).fit(train)
U, singular_values, _ = np.linalg.svd((train - mean).T, full_matrices=False)
check_up_to_sign(tr("U holds the principal axes", "U 的各列是主轴"), U[:, :2], pca.components_.T)
check(tr("λ = singular value²", "λ = 奇异值²"), singular_values[:2] ** 2, pca.eigenvalues_)
check_up_to_sign("MDS = PCA", MDS(2).fit_transform(train), pca.transform(train))

# %% [markdown] tags=["en"]
r"""
### Is 6.3333 close enough?

Suppose that someone else's PCA program reports a variance of 6.3333 on our six points. We got 6.6163. Is that just two methods differing a little?

No. **(10.16) has one maximum value, and every right program reaches it.** A flipped sign changes no variance. Dividing by $m-1$ instead of $m$, as some libraries do, would make it larger, not smaller. And you need no library to be sure: with a pencil, you found that $(0.8,0.6)$ keeps 6.5867, which already beats the supposed maximum.

Here are two tests for any PCA. Is its direction an eigenvector? And does it keep the same variance when the data are mirrored? The faulty program answers "45°" for the six points, and for their mirror image too.
"""

# %% [markdown] tags=["zh"]
r"""
### 6.3333 算不算“差不多”？

假如别人写的 PCA 程序在那六个点上给出的方差是 6.3333，而我们得到的是 6.6163。这只是实现不同带来的小出入吗？

不是。**式 (10.16) 的最大值只有一个，正确的程序都必须达到它。** 符号相反不改变方差；有的库算方差时除以 $m-1$ 而不是 $m$，但那只会更大，不会更小。其实不用任何库也能断定它错了：你用铅笔算过，$(0.8,0.6)$ 能保留 6.5867，已经超过了它所谓的最大值。

检验任何一个 PCA，都可以问两个问题：它给的方向是特征向量吗？把数据上下翻转，保留的方差还一样吗？那个错误的程序，不管翻转与否，给出的方向都是 45°。
"""

# %%
suspect = np.array([1, 1]) / np.sqrt(2)  # 45°
# An eigenvector is stretched equally in every entry. || 若是特征向量，各分量伸长的倍数应当相同。
print("S w / w =", (six @ six.T @ suspect) / suspect)
mirrored = six.T * [1, -1]  # x₂ changes sign || x₂ 变号
for name, points in [(tr("original", "翻转前"), six.T), (tr("mirrored", "翻转后"), mirrored)]:
    right, wrong = PCA(1).fit_transform(points).var(), (points @ suspect).var()
    print(name, " PCA:", right.round(4), tr(" suspect:", " 可疑程序:"), wrong.round(4))

# %% [markdown] tags=["en"]
r"""
It fails both: the two entries are stretched by 46 and 30, and mirroring drops its variance to 0.3333. It came close only because our points happen to lie near the diagonal. You will find its bug in exercise 3.

## Get a feel for the axes

Drag the orange sample. Each thick bar reaches two standard deviations either way along its axis.
"""

# %% [markdown] tags=["zh"]
r"""
两项都没通过：两个分量分别伸长到 46 倍和 30 倍；翻转之后，方差只剩 0.3333。它先前之所以“差不多”，只是因为这六个点碰巧在对角线附近。错在哪里，留给练习 3。

## 找找主轴的手感

拖动橙色的样本。两根粗线各沿一根主轴，向两侧伸出两个标准差。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Can one sample out of fifteen turn the first principal axis through a right angle? And is that axis the same as the line that linear regression fits?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 十五个样本里只动一个，能让第一主轴转过 90° 吗？第一主轴和线性回归拟合出的直线是同一条吗？
"""

# %%
explore.DragSample()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Inside the cloud the sample hardly matters. Far out it takes the axis with it, because distances count as squares. Look for outliers before you trust PCA.
- *Not centred*: the line must pass through the origin, so it points at the cloud rather than along it. Its share even goes up, so that number gives no warning.
- *Not regression*: regression predicts $x_2$ from $x_1$, and shortens the **vertical** gaps. PCA treats both alike, and shortens the **perpendicular** ones.

## Compress and clean images

An $8\times8$ image is a point in 64 dimensions. We run PCA on 1,797 handwritten digits, keep $d'$ numbers for each, and rebuild it as the mean plus $\mathbf W\boldsymbol z$.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 样本在点云里面时几乎没有影响；拖远了，主轴就跟着它走，因为距离是按平方算的。用 PCA 之前，先看看有没有离群点。
- “不做中心化”：直线被迫经过原点，于是它**指向**点云，而不是**顺着**点云。保留的比例反倒更高，光看这个数发现不了问题。
- “不是回归”：回归是用 $x_1$ 预测 $x_2$，缩短的是**竖直方向**的距离；PCA 对两个属性一视同仁，缩短的是**垂直于直线**的距离。

## 给图像压缩、去噪

一张 $8\times8$ 的图像是 64 维空间中的一个点。对 1797 张手写数字做 PCA，每张只留 $d'$ 个数，再用“均值加 $\mathbf W\boldsymbol z$”把它重构出来。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** A handwritten digit has 64 pixels. How many principal components hold 95% of the variance? If the images are noisy, can keeping *fewer* give a *better* picture?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 一张手写数字有 64 个像素，保留 95% 的方差需要几个主成分？如果图像带噪声，留得更少，会不会反而更清楚？
"""

# %%
explore.Digits()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- $t=95\%$ takes 29 dimensions, and the rebuilt digits are hard to tell from the given ones.
- With noise the error curve has a dip. Noise spreads evenly over all 64 directions, while the digits crowd into the first few. Keeping 14 cuts the error from 4.00 to 2.66.
- On the noisy digits $t=95\%$ keeps 56 dimensions, and most of the noise with them. Noise is variance too, so 95% is a habit and not a law.

### Eigenfaces

An axis $\boldsymbol w_j$ has one entry per pixel, so it can be drawn as an image. For faces these are called **eigenfaces**. A rebuilt face is the mean face, plus $z_1$ times the first eigenface, plus $z_2$ times the second, and so on.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- $t=95\%$ 需要 29 维，重构出的数字和原图已经很难分辨。
- 加入噪声后，误差曲线出现了一个低谷。噪声均匀地摊在 64 个方向上，数字本身却集中在前几个方向。只留 14 维，误差就从 4.00 降到 2.66。
- 对带噪声的数字，$t=95\%$ 会留下 56 维，噪声也大半留了下来。噪声同样是方差，95% 只是惯例，不是定律。

### 特征脸

主轴 $\boldsymbol w_j$ 的每个分量对应一个像素，所以它本身也能画成图像。用人脸求出的主轴叫做**特征脸**（eigenface）。重构一张脸，就是在平均脸上加 $z_1$ 倍的第一张特征脸，再加 $z_2$ 倍的第二张，依此类推。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** PCA is fitted to 90 faces of 625 pixels each. How many eigenfaces rebuild one of them perfectly? Will that many rebuild a stranger?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 用 90 张人脸（每张 625 个像素）训练 PCA。要完全还原其中一张，需要几张特征脸？这么多特征脸，能还原一个陌生人吗？
"""

# %%
explore.Eigenfaces()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- The first eigenfaces are broad patches of light and shade. The largest variance is in the lighting, not in who the person is.
- 89 are enough. Two points lie on a line, three in a plane, and 90 in 89 dimensions, however many pixels they have.
- Faces 91 to 100 were left out of the fit, and even all 89 do not rebuild them. Judge a reconstruction on new samples.

*Faces: Labeled Faces in the Wild, as shipped with scikit-image.*

## How it fails

### It believes your units

Write a length in millimetres rather than metres, and its variance grows a million times. The wine data have 13 chemical measurements in assorted units. **Standardising** divides each by its standard deviation, so that all start equal.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 前几张特征脸都是大块的明暗。方差最大的是光照，而不是“这个人是谁”。
- 89 张就够了。两个点总在一条直线上，三个点总在一个平面上；90 个点不管有多少像素，总在一个 89 维的空间里。
- 第 91 到 100 张脸没有参加训练，89 张特征脸全用上也还原不了。评价重构的好坏，要看新样本。

*人脸来自 Labeled Faces in the Wild，随 scikit-image 提供。*

## 它在哪里失灵

### 它受单位的影响

把长度的单位从米换成毫米，方差就变成一百万倍。葡萄酒数据有 13 项化学指标，单位五花八门。**标准化**（standardisation）就是把每项指标除以各自的标准差，让它们站在同一条起跑线上。
"""

# %%
wine = datasets.load_wine()
spread = wine.data.std(axis=0)
print(tr("widest spread:", "标准差最大的指标："), wine.feature_names[spread.argmax()])
explore.wine_maps(wine.data, wine.data / spread, wine.target)

# %% [markdown] tags=["en"]
r"""
In the original units the first axis keeps 99.8%, but it is little more than proline, the measurement with the biggest numbers. After standardising, the first axis keeps only 36.2%, yet the three kinds of wine come apart. Standardise when the features have different units. Pixels share one unit, so we left them alone.

### It never sees the labels

The book calls the second road "maximum separability". That means spreading the *samples*. It says nothing of *classes*.
"""

# %% [markdown] tags=["zh"]
r"""
用原始单位时，第一主轴占了 99.8%，可它几乎就是数值最大的那项指标：脯氨酸（proline）。标准化之后，第一主轴只占 36.2%，三个品种却分开了。属性的单位不同时，应当先标准化；像素的单位都一样，所以前面没有做。

### 它看不见类别标记

“最大可分性”这个名字容易让人误会：它说的是把**样本**散开，与**类别**无关。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Two classes lie in long parallel bands, with a clear gap between them. After PCA to one dimension, can you still tell them apart?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 两类样本排成两条平行的长带，中间隔得清清楚楚。用 PCA 降到一维之后，还分得开吗？
"""

# %%
explore.TwoClasses()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- PCA keeps 84% of the variance and none of the difference between the classes. On the right their shadows are shuffled together, because the difference lay along the axis that it dropped.
- Widen the gap and the axis swings round, but only because the gap has become the largest spread. To make use of labels, see [metric learning](08_metric_learning.ipynb).
- With two rings, no line at all would do: the inner ring's shadow always falls inside the outer one's. We need a curved coordinate, and the [next lesson](05_kpca.ipynb) finds one.

## Exercises

Replace each `...` and press **Shift+Enter**. A wrong answer tells you what went wrong.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- PCA 保留了 84% 的方差，两类的区别却一点没留下：右图中两类的影子完全混在一起，因为区别恰好在被扔掉的那根轴上。
- 拉大间距，主轴会转过来，但这只是因为两类之间的方向成了方差最大的方向。想用上类别标记，请看[度量学习](08_metric_learning.ipynb)。
- 换成两个圆环，哪条直线都不行：内环的影子总是落在外环的影子中间。我们需要一根“弯的”坐标轴，[下一课](05_kpca.ipynb)就去找它。

## 练习

把 `...` 换成你的答案，再按 **Shift+Enter**。答错了，它会告诉你错在哪里。
"""

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 1. By hand

Four samples are $(5,3)$, $(4,4)$, $(1,1)$ and $(2,0)$. What share of the variance does the first principal component keep? Give a number between 0 and 1.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 1：手算

四个样本是 $(5,3)$、$(4,4)$、$(1,1)$、$(2,0)$。第一主成分保留的方差占多大比例？请填 0 到 1 之间的数。
"""

# %% tags=["exercise"]
share = ...

grade("pca.share", share)

# %% [markdown] tags=["en", "hint"]
r"""
Subtract the mean, then form the $2\times2$ scatter matrix.

Its two diagonal entries are equal. Try multiplying it by $(1,1)$, and by $(1,-1)$.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
先减去均值，再写出 $2\times2$ 的散度矩阵。

它的两个对角元相等。用它分别乘 $(1,1)$ 和 $(1,-1)$ 看看。
"""

# %% [markdown] tags=["en", "solution"]
r"""
The mean is $(3,2)$, which leaves $\pm(2,1)$ and $\pm(1,2)$. So $\mathbf S=\begin{pmatrix}10&8\\8&10\end{pmatrix}$. It stretches $(1,1)$ by 18 and $(1,-1)$ by 2.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
均值是 $(3,2)$，减去后得到 $\pm(2,1)$ 和 $\pm(1,2)$，所以 $\mathbf S=\begin{pmatrix}10&8\\8&10\end{pmatrix}$。它把 $(1,1)$ 伸长到 18 倍，把 $(1,-1)$ 伸长到 2 倍。
"""

# %% tags=["solution"]
share = 18 / (18 + 2)

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 2. Write it

Without looking back at the code, write PCA. `X` has one row per sample. Return the new coordinates: one row per sample and `n_components` columns, the largest variance first. Any column may have either sign.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 2：写函数

不看前面的代码，自己写一个 PCA。`X` 每行一个样本；返回降维后的坐标，每行一个样本，共 `n_components` 列，方差大的在前。各列的正负号不限。
"""


# %% tags=["exercise"]
def my_pca(X, n_components):
    return ...


grade("pca.whole_method", my_pca)

# %% [markdown] tags=["en", "hint"]
r"""
There are four moves: centre, form the scatter matrix, eigendecompose, project.

`np.linalg.eigh` returns the eigenvalues smallest first, and the eigenvectors as columns. Project the *centred* samples.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
一共四步：中心化、求散度矩阵、特征值分解、投影。

`np.linalg.eigh` 返回的特征值从小到大排列，特征向量是各**列**。投影时要用**中心化之后**的样本。
"""

# %% [markdown] tags=["en", "solution"]
r"""
The SVD route is the shortest, and comes sorted largest first. With samples in rows, the axes are the rows of `Vt`.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
用奇异值分解最省事，而且结果已经从大到小排好。样本按行排列时，主轴是 `Vt` 的各行。
"""


# %% tags=["solution"]
def my_pca(X, n_components):
    centred = X - X.mean(axis=0)
    _, _, Vt = np.linalg.svd(centred, full_matrices=False)
    return centred @ Vt[:n_components].T


# %% [markdown] tags=["en", "question"]
r"""
### Exercise 3. Find the bug

This should return the first principal axis of the rows of `X`. On $\pm(1,1)$, $\pm(2,1)$, $\pm(3,2)$ its answer keeps a variance of 6.3333, where 6.6163 is possible. Mend it.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 3：找错

这个函数本该返回 `X`（每行一个样本）的第一主轴。在 $\pm(1,1)$、$\pm(2,1)$、$\pm(3,2)$ 上，它给出的方向只保留了 6.3333 的方差，而最大值是 6.6163。请把它改好。
"""


# %% tags=["exercise"]
def first_axis(X):
    covariance = np.zeros((X.shape[1], X.shape[1]))
    for x in X - X.mean(axis=0):
        covariance += x @ x.T / len(X)
    _, V = np.linalg.eigh(covariance)
    w = V[:, -1]
    return w * np.sign(w[0])  # either sign will do || 正负号任选


grade("pca.first_axis", first_axis)

# %% [markdown] tags=["en", "hint"]
r"""
Print `covariance`. Does it look like one?

`x` is a 1-D array. What does `.T` do to that, and what shape is `x @ x.T`?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
把 `covariance` 打印出来，它像协方差矩阵吗？

`x` 是一维数组，`.T` 对它起作用吗？`x @ x.T` 是什么形状？
"""

# %% [markdown] tags=["en", "solution"]
r"""
`.T` does nothing to a 1-D array, so the code computes the number $\boldsymbol x^{\mathrm T}\boldsymbol x$, and NumPy adds it to every entry. A matrix of equal entries always has the top eigenvector $(1,\dots,1)/\sqrt d$, whatever the data.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
`.T` 对一维数组不起作用，算出来的其实是数 $\boldsymbol x^{\mathrm T}\boldsymbol x$，NumPy 又把它加到了每个元素上。元素全都相等的矩阵，第一个特征向量总是 $(1,\dots,1)/\sqrt d$，与数据毫无关系。
"""


# %% tags=["solution"]
def first_axis(X):
    covariance = np.zeros((X.shape[1], X.shape[1]))
    for x in X - X.mean(axis=0):
        covariance += np.outer(x, x) / len(X)
    _, V = np.linalg.eigh(covariance)
    w = V[:, -1]
    return w * np.sign(w[0])  # either sign will do || 正负号任选


# %% [markdown] tags=["en", "question"]
r"""
### Exercise 4. Find the bug that one component hides

This PCA takes and returns one row per sample, and works in columns inside, like the book. It is exactly right for `n_components=1`, and wrong for 2. Mend it.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 4：找出藏起来的错

这个 PCA 的输入、输出都是每行一个样本，内部则照书上的写法按列计算。`n_components=1` 时它完全正确，取 2 就错了。请把它改好。
"""


# %% tags=["exercise"]
def scores(X, n_components):
    columns = (X - X.mean(axis=0)).T
    values, V = np.linalg.eigh(columns @ columns.T)
    top = np.argsort(values)[::-1][:n_components]
    W = V[:, top]
    W = W * np.sign(W[0])  # either sign will do || 正负号任选
    Z = W.T @ columns
    return Z.reshape(len(X), n_components)


grade("pca.scores", scores)

# %% [markdown] tags=["en", "hint"]
r"""
`Z` is right, and has one column per sample.

Let `A = np.array([[1, 2, 3], [4, 5, 6]])`. Compare `A.reshape(3, 2)` with `A.T`.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
`Z` 是对的，每列一个样本。

令 `A = np.array([[1, 2, 3], [4, 5, 6]])`，比较一下 `A.reshape(3, 2)` 和 `A.T`。
"""

# %% [markdown] tags=["en", "solution"]
r"""
`reshape` reads along the rows, so its first row holds the first coordinates of samples 1 and 2. A transpose keeps each sample's coordinates together. With a single row there is nothing to mix up.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
`reshape` 是逐行读数的，所以结果的第一行装的是样本 1 和样本 2 的第一个坐标。转置才能让同一个样本的坐标待在一起。`Z` 只有一行时无从混起，错误就藏住了。
"""


# %% tags=["solution"]
def scores(X, n_components):
    columns = (X - X.mean(axis=0)).T
    values, V = np.linalg.eigh(columns @ columns.T)
    top = np.argsort(values)[::-1][:n_components]
    W = V[:, top]
    W = W * np.sign(W[0])  # either sign will do || 正负号任选
    Z = W.T @ columns
    return Z.T


# %% [markdown] tags=["en", "question"]
r"""
### Exercise 5. Break it

The first principal axis of $\pm(1,1)$, $\pm(2,1)$, $\pm(3,2)$ lies at 33°. Add one sample, with both coordinates between $-10$ and $10$, that turns it by more than 60°.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 5：让它失灵

$\pm(1,1)$、$\pm(2,1)$、$\pm(3,2)$ 的第一主轴在 33° 方向。请添加一个样本（两个坐标都在 $-10$ 到 $10$ 之间），使第一主轴偏转 60° 以上。
"""

# %% tags=["exercise"]
outlier = (..., ...)

grade("pca.outlier", outlier)

# %% [markdown] tags=["en", "hint"]
r"""
A sample on the axis, however far out, does not turn it. Go across.

Along the old axis the squares add up to nearly 40. Your sample must bring more than that.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
样本放在主轴上，再远也扳不动它。要往垂直的方向放。

沿原来的主轴，平方和将近 40。新样本带来的平方和得比这还大。
"""

# %% [markdown] tags=["en", "solution"]
r"""
$(-5,8)$ is nearly at right angles to the axis, and its squared length is 89. The mean moves a seventh of the way towards it. That leaves it $\frac67$ of the way out and the other six $\frac17$ back, so it adds $\big(\frac{36}{49}+\frac6{49}\big)\times89$ in that direction: well over 40.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
$(-5,8)$ 几乎与主轴垂直，长度的平方是 89。均值被它拉过去 $\frac17$，中心化之后，它还剩 $\frac67$，其余六个点各退后 $\frac17$。所以这个方向上的平方和增加了 $\big(\frac{36}{49}+\frac6{49}\big)\times89$，远大于 40。
"""

# %% tags=["solution"]
outlier = (-5, 8)

# %% [markdown] tags=["en"]
r"""
## Summary

1. Variance kept plus error is a constant, so "spread most" and "lose least" are one problem.
2. Its answer is the top eigenvectors of the centred data's $\mathbf X\mathbf X^{\mathrm T}$. The SVD and MDS give the same coordinates.
3. Each eigenvalue is the spread along its axis; the ones that you drop add up to the total error.
4. Always centre, standardise unlike units, and ignore signs.
5. PCA keeps what is large, which need not be what matters, and its axes are straight.
"""

# %% [markdown] tags=["zh"]
r"""
## 小结

1. 保留的方差加重构误差是常数，所以最大可分性和最近重构性是同一个问题。
2. 答案是中心化后 $\mathbf X\mathbf X^{\mathrm T}$ 的前几个特征向量；SVD 和 MDS 给出的坐标与它相同。
3. 特征值衡量沿对应主轴散得有多开；扔掉的特征值之和就是总误差。
4. 一定要中心化；单位不同时要标准化；正负号不必在意。
5. PCA 留下的是“大的”，未必是“要紧的”，而且它的轴都是直的。
"""
