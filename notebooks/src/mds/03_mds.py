# topic: MDS || 多维缩放（MDS）
# figure: CityMap()

# %% [markdown] tags=["en"]
r"""
# What is multidimensional scaling?

**Multidimensional scaling (MDS) turns a table of distances into a map.** It changes the distances into inner products, and reads the coordinates off the eigenvectors of the inner-product matrix.

This is the middle of the book's section 10.2. You will be able to

- derive (10.3)–(10.12), including why an eigendecomposition gives coordinates;
- write MDS in six lines of NumPy, and draw a map of cities from their distances alone;
- say what MDS cannot do.
"""

# %% [markdown] tags=["zh"]
r"""
# 什么是多维缩放？

**多维缩放（multidimensional scaling，MDS）能把一张距离表变成一幅地图。** 它先把距离换算成内积，再从内积矩阵的特征向量中读出坐标。

本课对应书中 10.2 节的中间部分。学完后你将能够：

- 推导式 (10.3)–(10.12)，说清特征值分解为什么能给出坐标；
- 用六行 NumPy 写出 MDS，只凭距离画出地图；
- 说出 MDS 做不到的事。
"""

# %% tags=["setup"]
import numpy as np

from zhou_ch10 import demo, start_lesson
from zhou_ch10.explorers import mds as explore
from zhou_ch10.language import tr
from zhou_ch10.study import check, check_up_to_sign, grade, practise, walkthrough, worked

start_lesson(tr("en", "zh"))

# %% [markdown] tags=["en"]
r"""
## Three villages

Villages 1 and 2 are 8 km apart, and village 3 is 5 km from each. Take a pencil and draw the map. We write these distances as $dist_{ij}$, and their table is the **distance matrix** $\mathbf D$.
"""

# %% [markdown] tags=["zh"]
r"""
## 三个村庄

1 号村和 2 号村相距 8 公里，3 号村到它们都是 5 公里。请拿起笔，画出地图。这些距离记作 $dist_{ij}$，排成表就是**距离矩阵** $\mathbf D$。
"""

# %%
explore.village_maps()

# %% [markdown] tags=["en"]
r"""
All three maps are right. **Shifting, turning or mirroring a map changes no distance.** We can settle the shift by putting the mean of the points at the origin, which is called **centring**. That gives the middle map: $\boldsymbol z_1=(-4;-1)$, $\boldsymbol z_2=(4;-1)$ and $\boldsymbol z_3=(0;2)$. Stand these three columns side by side, and call the table $\mathbf Z$.

The **inner product** of two vectors multiplies matching coordinates and adds up: $\boldsymbol z_1^{\mathrm T}\boldsymbol z_3=(-4)\cdot0+(-1)\cdot2=-2$. All nine of them make the **inner-product matrix**

$$\mathbf B=\mathbf Z^{\mathrm T}\mathbf Z=\begin{pmatrix}17&-15&-2\\-15&17&-2\\-2&-2&4\end{pmatrix}.$$

## The recipe in two moves

We needed the map to compute $\mathbf B$. MDS runs the other way.

**From distances to $\mathbf B$.** Square the distances. From each entry subtract its row's mean and its column's mean, add back the mean of the whole table, and multiply by $-\frac12$. For villages 1 and 3 that is $-\frac12(25-29.7-16.7+25.3)\approx-2$: the same inner product, with no map.
"""

# %% [markdown] tags=["zh"]
r"""
三幅图都对。**平移、旋转、翻转都不改变距离。** 约定把各点的均值放在原点，这叫**中心化**，就得到中间那幅：$\boldsymbol z_1=(-4;-1)$，$\boldsymbol z_2=(4;-1)$，$\boldsymbol z_3=(0;2)$，三列并排，记作 $\mathbf Z$。

两个向量的**内积**就是对应坐标相乘再相加，如 $\boldsymbol z_1^{\mathrm T}\boldsymbol z_3=(-4)\cdot0+(-1)\cdot2=-2$。九个内积排成**内积矩阵**

$$\mathbf B=\mathbf Z^{\mathrm T}\mathbf Z=\begin{pmatrix}17&-15&-2\\-15&17&-2\\-2&-2&4\end{pmatrix}.$$

## 做法只有两步

我们是看着地图算出 $\mathbf B$ 的，MDS 正好反过来。

**由距离求 $\mathbf B$。** 先把距离平方；每个元素减去所在行、所在列的均值，加回全表的均值，再乘以 $-\frac12$。对 1、3 两村就是 $-\frac12(25-29.7-16.7+25.3)\approx-2$，不用地图也得到了内积。
"""

# %%
explore.double_centring()

# %% [markdown] tags=["en"]
r"""
**From $\mathbf B$ to the map.** Look for the vectors that $\mathbf B$ only stretches, its eigenvectors. It stretches $(-1;1;0)$ by 32, and $(-1;-1;2)$ by 6: these factors are its eigenvalues. Scale the first vector to the length $\sqrt{32}$ and the second to $\sqrt6$, and you get $(-4;4;0)$ and $(-1;-1;2)$: the three villages' first coordinates, and their second.

## A map of 31 cities

The same two moves work on the 465 distances between 31 cities. MDS is given only the table on the left.
"""

# %% [markdown] tags=["zh"]
r"""
**由 $\mathbf B$ 求地图。** 找出乘上 $\mathbf B$ 后只被拉伸的向量，即特征向量：$(-1;1;0)$ 被拉长到 32 倍，$(-1;-1;2)$ 是 6 倍，这个倍数叫特征值。把两个向量的长度分别调成 $\sqrt{32}$ 和 $\sqrt6$，得到 $(-4;4;0)$ 和 $(-1;-1;2)$，正是三个村庄的横坐标和纵坐标。

## 31 座城市的地图

31 座城市之间有 465 个距离，做法还是这两步。MDS 拿到的只有左边那张表。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** MDS draws a map of 31 cities from their distances alone. If every distance is measured about 10% wrong, will the map still be recognisable? And can MDS know where north is?

- [x] Recognisable, but with no north
- [ ] Recognisable, with north at the top
- [ ] Scrambled, and with no north
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** MDS 只凭距离，画出 31 座城市的地图。如果每个距离都有 10% 左右的测量误差，画出的地图还认得出来吗？MDS 能知道哪边是北吗？

- [x] 认得出，但不知道哪边是北
- [ ] 认得出，而且上方就是北
- [ ] 认不出，也不知道哪边是北
"""

# %% minutes={"90": 2, "45": 2}
explore.CityMap()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- With exact distances each dot lands in its ring, the city's true place, as nearly as a round Earth allows.
- Raise the error. The map blurs but holds together: each city is placed by 30 distances, whose errors partly cancel.
- Press *No compass*. That is what MDS really returns; we had turned it for you.

*City positions: GeoNames, CC BY 4.0.*

## MDS does not flatten a bent sheet

The book introduces MDS next to a curved sheet laid out flat (figure 10.2), and many readers conclude that MDS does the flattening. What does it really do?
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 圆圈是城市的真实位置。距离准确时，各点都落进圈里，些许偏差是因为地球是圆的。
- 调大误差，地图走样但不散架：每座城市由 30 个距离共同定位，误差抵消了一部分。
- 点“没有指南针”，看到的才是 MDS 真正的输出；先前的方向是我们摆正的。

*数据来自 GeoNames（CC BY 4.0）。*

## MDS 不能把曲面展平

书中引出 MDS 时配了一幅把曲面摊平的图（图 10.2），容易让人以为这是 MDS 的功劳。它实际会画出什么？
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Roll up a sheet of paper, and give MDS the straight-line distances between the dots on it. What will its map look like?

- [ ] A single straight line
- [x] A shadow of the roll
- [ ] A shapeless cloud
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 把一张纸卷起来，再把纸上各点之间的直线距离交给 MDS。画出的图会是什么样？

- [ ] 一条直线
- [x] 纸卷的影子
- [ ] 杂乱的一团
"""

# %% minutes={"90": 2}
explore.BentSheet()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- You get a *shadow*. *Rolled up* lays distant parts of the sheet on top of each other.
- MDS did as it was asked. Rolling brings those parts close together through the air, and those are the distances that we gave it. To unroll the sheet we must measure *along* it, as [Isomap](06_isomap.ipynb) does.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 得到的只是**影子**。点“卷起来”，纸上相隔很远的部分叠在了一起。
- 它们隔空确实很近，而我们给 MDS 的正是这种距离。想展平，就得像 [Isomap](06_isomap.ipynb) 那样**沿着纸面**量。
"""

# %% [markdown] tags=["en", "first-look-ends"]
r"""
You know what MDS does. Next: why the two moves work.
"""

# %% [markdown] tags=["zh", "first-look-ends"]
r"""
你已经知道 MDS 做什么了，下面讲这两步为什么成立。
"""

# %% [markdown] tags=["en"]
r"""
## From distances to inner products

Going from distances straight to coordinates is hard, because the unknowns are tangled up in squares. So steps 1 to 6 lead from $\mathbf D$ to $\mathbf B$, and steps 7 to 10 from $\mathbf B$ to $\mathbf Z$. The lines marked ✎ use the villages.
"""

# %% [markdown] tags=["zh"]
r"""
## 从距离到内积

由距离直接解坐标很难，因为未知数都缠在平方里。所以第 1 至 6 步先由 $\mathbf D$ 得到 $\mathbf B$，第 7 至 10 步再得到 $\mathbf Z$。✎ 后面代入的是三个村庄。
"""

# %% [markdown] tags=["lecture"] minutes={"90": 1, "45": 1}
r"""
## Three villages || ## 三个村庄

Villages 1 and 2 are 8 km apart, and village 3 is 5 km from each. Shifting, turning or mirroring a map changes no distance, so we may put its centre at the origin.
|| 1 号村和 2 号村相距 8 公里，3 号村到它们都是 5 公里。平移、旋转、翻转都不改变距离，所以不妨把地图的中心放在原点。

picture: explore.village_maps()

notes: Have the class draw the map first. In the derivation that follows, each line marked ✎ uses these numbers.
|| 先让学生自己画这张地图。接下来的推导里，标有 ✎ 的每一行都代入这三个村庄的数字。
"""

# %% [markdown] tags=["symbols"]
r"""
$m$ | the number of samples || 样本数
$dist_{ij}$ | the distance from sample $i$ to $j$: given || 样本 $i$、$j$ 的距离，已知
$\boldsymbol z_i$ | where sample $i$ goes: unknown || 样本 $i$ 的坐标，未知 | $d'\times1$
$\mathbf Z$ | the map, a **column** $\boldsymbol z_i$ per sample || 整幅地图，每**列**一个 $\boldsymbol z_i$ | $d'\times m$
$\mathbf B=\mathbf Z^{\mathrm T}\mathbf Z$ | inner products, $b_{ij}=\boldsymbol z_i^{\mathrm T}\boldsymbol z_j$ || 内积矩阵，$b_{ij}=\boldsymbol z_i^{\mathrm T}\boldsymbol z_j$ | $m\times m$
$\lambda_k$, $\boldsymbol v_k$ | the $k$-th eigenvalue and eigenvector of $\mathbf B$ || $\mathbf B$ 的第 $k$ 个特征值、特征向量 | $\boldsymbol v_k$: $m\times1$
$d^*$, $d'$ | dimensions needed, and kept || 需要的维数、保留的维数
"""

# %% minutes={"90": 15, "45": 14}
walkthrough("mds")

# %% [markdown] tags=["step"]
r"""
### Step 1. Expand one squared distance || 第 1 步：展开距离的平方

rule: The map must have the given distances, and a squared length, $\lVert\cdot\rVert^2$, is a vector's inner product with itself.
|| 地图上的距离要等于给定的距离；而长度的平方 $\lVert\cdot\rVert^2$ 就是向量与自己的内积。
$$dist_{ij}^2=(\boldsymbol z_i-\boldsymbol z_j)^{\mathrm T}(\boldsymbol z_i-\boldsymbol z_j)$$
pencil: With $\boldsymbol z_1-\boldsymbol z_3=(-4;-3)$: || 由 $\boldsymbol z_1-\boldsymbol z_3=(-4;-3)$：
$$dist_{13}^2=\begin{pmatrix}-4&-3\end{pmatrix}\begin{pmatrix}-4\\-3\end{pmatrix}=16+9=5^2$$
why: A vector's inner product with itself adds up the squares of its coordinates. By Pythagoras, that is its length squared.
|| 向量与自己的内积，就是各坐标的平方和。由勾股定理，这正是长度的平方。

rule: Multiply out, just as $(a-b)^2=a^2+b^2-2ab$. Each term is then an entry of $\mathbf B$.
|| 像 $(a-b)^2=a^2+b^2-2ab$ 那样展开，每一项都是 $\mathbf B$ 的一个元素。
$$dist_{ij}^2=\lVert\boldsymbol z_i\rVert^2+\lVert\boldsymbol z_j\rVert^2-2\boldsymbol z_i^{\mathrm T}\boldsymbol z_j=\new{b_{ii}+b_{jj}-2b_{ij}}\tag{10.3}$$
pencil: $$dist_{13}^2=17+4-2\cdot(-2)=25$$
why: There are four products, and the middle two are the same number, because an inner product does not depend on the order.
|| 展开后共有四项。内积与先后顺序无关，所以中间两项是同一个数。
$$(\boldsymbol z_i-\boldsymbol z_j)^{\mathrm T}(\boldsymbol z_i-\boldsymbol z_j)=\boldsymbol z_i^{\mathrm T}\boldsymbol z_i-\boldsymbol z_i^{\mathrm T}\boldsymbol z_j-\boldsymbol z_j^{\mathrm T}\boldsymbol z_i+\boldsymbol z_j^{\mathrm T}\boldsymbol z_j$$
note: We want $b_{ij}$. The next five steps get rid of the unknown $b_{ii}$ and $b_{jj}$.
|| 我们要的是 $b_{ij}$。接下来五步，都是为了消去未知的 $b_{ii}$ 和 $b_{jj}$。
"""

# %% [markdown] tags=["step"]
r"""
### Step 2. Use the centring || 第 2 步：用上中心化

rule: Add up column $j$ of $\mathbf B$, and take out the common factor $\boldsymbol z_j$. Centring makes the mean zero, so $\sum_i\boldsymbol z_i=\mathbf 0$.
|| 把 $\mathbf B$ 的第 $j$ 列加起来，提出公因子 $\boldsymbol z_j$。中心化后均值为零，即 $\sum_i\boldsymbol z_i=\mathbf 0$。
$$\sum_{i=1}^m b_{ij}=\Big(\sum_{i=1}^m\boldsymbol z_i\Big)^{\mathrm T}\boldsymbol z_j=\new{0}$$
pencil: Column 3: || 第 3 列：
$$b_{13}+b_{23}+b_{33}=-2-2+4=0$$
why: We may centre the map because a shift changes no distance. Since $b_{ij}=b_{ji}$, each row adds up to 0 too.
|| 平移不改变距离，所以总可以要求地图是中心化的。又因为 $b_{ij}=b_{ji}$，每行之和也是 0。
"""

# %% [markdown] tags=["step"]
r"""
### Step 3. Add up a column, then a row || 第 3 步：按列求和，再按行求和

rule: Hold $j$ still and add (10.3) over $i$. The $b_{ii}$ give the [trace](A_maths.ipynb#Trace-and-Frobenius-norm) $\operatorname{tr}(\mathbf B)$, the sum of its diagonal; $b_{jj}$ comes $m$ times; the $b_{ij}$ give 0.
|| 固定 $j$，让式 (10.3) 对 $i$ 求和：各 $b_{ii}$ 加起来是 $\mathbf B$ 的对角线之和，即[迹](A_maths.ipynb#迹与-Frobenius-范数) $\operatorname{tr}(\mathbf B)$；$b_{jj}$ 加了 $m$ 次；各 $b_{ij}$ 加起来是 0。
$$\sum_{i=1}^m dist_{ij}^2=\new{\operatorname{tr}(\mathbf B)+m\,b_{jj}}\tag{10.4}$$
pencil: Column 3 of the squared distances; the trace is $17+17+4$: || 距离平方表的第 3 列；迹是 $17+17+4$：
$$25+25+0=\operatorname{tr}(\mathbf B)+3\,b_{33}=38+3\cdot4$$
why: A sum may be taken one term at a time. The second term has no $i$ in it, and the third adds up to 0 by step 2.
|| 求和可以逐项进行。第二项不含 $i$；第三项由第 2 步可知是 0。
$$\sum_{i=1}^m dist_{ij}^2=\sum_{i=1}^m b_{ii}+\sum_{i=1}^m b_{jj}-2\sum_{i=1}^m b_{ij}$$
picture: explore.added_up("column")

rule: Hold $i$ still and add over $j$ instead, and the two swap roles.
|| 改为固定 $i$、对 $j$ 求和，两者的角色正好互换。
$$\sum_{j=1}^m dist_{ij}^2=\operatorname{tr}(\mathbf B)+\new{m\,b_{ii}}\tag{10.5}$$
pencil: Row 1: || 第 1 行：
$$0+64+25=\operatorname{tr}(\mathbf B)+3\,b_{11}=38+3\cdot17$$
picture: explore.added_up("row")
"""

# %% [markdown] tags=["step"]
r"""
### Step 4. Add up the whole table || 第 4 步：整张表求和

rule: That brought in a new unknown, $\operatorname{tr}(\mathbf B)$. To find it, add (10.5) over $i$.
|| 上一步引入了新的未知数 $\operatorname{tr}(\mathbf B)$。要求出它，就让式 (10.5) 再对 $i$ 求和。
$$\sum_{i=1}^m\sum_{j=1}^m dist_{ij}^2=m\operatorname{tr}(\mathbf B)+m\sum_{i=1}^m b_{ii}=\new{2m\operatorname{tr}(\mathbf B)}\tag{10.6}$$
pencil: The three rows: || 三行相加：
$$89+89+50=2\cdot3\operatorname{tr}(\mathbf B),\qquad\operatorname{tr}(\mathbf B)=38$$
why: The first term of (10.5) has no $i$ in it, so it comes $m$ times. The $b_{ii}$ of the second add up to the trace again.
|| 式 (10.5) 的第一项不含 $i$，所以加了 $m$ 次；第二项中的各 $b_{ii}$ 加起来，恰好又是迹。
"""

# %% [markdown] tags=["step"]
r"""
### Step 5. Turn the sums into means || 第 5 步：把和写成均值

rule: Divide (10.5) by $m$. The book writes the mean of row $i$ with a dot in place of $j$: **square first, then average.**
|| 式 (10.5) 除以 $m$，得到第 $i$ 行的均值，书中用一个点代替 $j$。注意**是先平方，再平均。**
$$dist_{i\cdot}^2=\frac1m\sum_{j=1}^m dist_{ij}^2=\new{\frac{\operatorname{tr}(\mathbf B)}m+b_{ii}}\tag{10.7}$$
pencil: $$dist_{1\cdot}^2=\tfrac{89}3=\tfrac{38}3+17$$

rule: Divide (10.4) by $m$, for the mean of column $j$.
|| 式 (10.4) 除以 $m$，得到第 $j$ 列的均值。
$$dist_{\cdot j}^2=\frac1m\sum_{i=1}^m dist_{ij}^2=\frac{\operatorname{tr}(\mathbf B)}m+\new{b_{jj}}\tag{10.8}$$
pencil: $$dist_{\cdot3}^2=\tfrac{50}3=\tfrac{38}3+4$$

rule: Divide (10.6) by $m^2$, for the mean of the whole table, the *grand mean*.
|| 式 (10.6) 除以 $m^2$，得到整张表的总均值。
$$dist_{\cdot\cdot}^2=\frac1{m^2}\sum_{i=1}^m\sum_{j=1}^m dist_{ij}^2=\new{\frac{2\operatorname{tr}(\mathbf B)}m}\tag{10.9}$$
pencil: $$dist_{\cdot\cdot}^2=\tfrac{228}9=\tfrac{76}3$$
"""

# %% [markdown] tags=["step"]
r"""
### Step 6. Solve for the inner product || 第 6 步：解出内积

rule: Add (10.7) and (10.8), and take away (10.9). The traces cancel, and leave just the two unknowns.
|| 式 (10.7) 加式 (10.8)，再减去式 (10.9)。含迹的项全部抵消，恰好剩下那两个未知数。
$$b_{ii}+b_{jj}=\new{dist_{i\cdot}^2+dist_{\cdot j}^2-dist_{\cdot\cdot}^2}$$
pencil: $$b_{11}+b_{33}=\tfrac{89}3+\tfrac{50}3-\tfrac{76}3=21$$

rule: Rearrange (10.3) as $b_{ij}=-\frac12\big(dist_{ij}^2-(b_{ii}+b_{jj})\big)$, and put in the last line.
|| 把式 (10.3) 移项成 $b_{ij}=-\frac12\big(dist_{ij}^2-(b_{ii}+b_{jj})\big)$，再代入上一行。
$$b_{ij}=-\frac12\big(dist_{ij}^2\new{-dist_{i\cdot}^2-dist_{\cdot j}^2+dist_{\cdot\cdot}^2}\big)\tag{10.10}$$
pencil: The number that we read off the map, now without the map: || 刚才看着地图算出的数，现在不用地图也得到了：
$$b_{13}=-\tfrac12\big(25-\tfrac{89}3-\tfrac{50}3+\tfrac{76}3\big)=-2$$
note: **Only distances are left on the right.** Taking off the row and column means like this is called *double centring*.
|| **等号右边只剩下距离了。** 像这样同时减去行均值和列均值，叫做**双中心化**（double centring）。
picture: explore.double_centring()
"""

# %% [markdown] tags=["en"]
r"""
## From inner products to coordinates

We know $\mathbf B$, and we want a $\mathbf Z$ with $\mathbf Z^{\mathrm T}\mathbf Z=\mathbf B$.

If these were numbers, the equation would be $z^2=b$ and we would take a square root. **We need the square root of a matrix.** For a diagonal matrix, which has zeros everywhere else, that is easy: take the root of each diagonal entry. The eigendecomposition rewrites $\mathbf B$ with a diagonal matrix in the middle.
"""

# %% [markdown] tags=["zh"]
r"""
## 从内积到坐标

已知 $\mathbf B$，要找一个 $\mathbf Z$，使得 $\mathbf Z^{\mathrm T}\mathbf Z=\mathbf B$。

假如它们只是数，方程就是 $z^2=b$，开个平方就完了。**现在我们要给矩阵“开平方”。** 对角矩阵（对角线以外全是 0）很好办，对角线上的数各自开平方即可。特征值分解正好能把 $\mathbf B$ 改写成中间夹着一个对角矩阵的乘积。
"""

# %% [markdown] tags=["step"]
r"""
### Step 7. Make B diagonal || 第 7 步：把 B 对角化

rule: Find the vectors that $\mathbf B$ only stretches. Each is an **eigenvector**, and its stretch is its **eigenvalue**. Number them from the largest eigenvalue down.
|| 找出乘上 $\mathbf B$ 后只被拉伸的向量。这样的向量叫**特征向量**，拉伸的倍数叫**特征值**。按特征值从大到小编号。
$$\mathbf B\boldsymbol v_k=\new{\lambda_k\boldsymbol v_k}$$
pencil: Each row of $\mathbf B$ adds up to 0, so try a column of ones. Villages 1 and 2 are mirror images, so try opposite entries for them. The third eigenvector is at right angles to both:
|| $\mathbf B$ 每行之和为 0，先试全 1 向量；1、2 两村左右对称，再给它们取相反数试试；第三个与前两个都垂直：
$$\mathbf B\begin{pmatrix}1\\1\\1\end{pmatrix}=\mathbf 0\qquad\mathbf B\begin{pmatrix}-1\\1\\0\end{pmatrix}=32\begin{pmatrix}-1\\1\\0\end{pmatrix}\qquad\mathbf B\begin{pmatrix}-1\\-1\\2\end{pmatrix}=6\begin{pmatrix}-1\\-1\\2\end{pmatrix}$$
why: When you cannot guess, move everything left, with $\mathbf I$ the identity matrix: $(\mathbf B-\lambda\mathbf I)\boldsymbol v=\mathbf 0$. This has a solution other than $\mathbf 0$ just when the determinant is 0. Adding one row or column to another leaves a determinant as it is. So add columns 2 and 3 to column 1:
|| 猜不出来时，就移项得 $(\mathbf B-\lambda\mathbf I)\boldsymbol v=\mathbf 0$（$\mathbf I$ 是单位矩阵）。它有非零解，当且仅当行列式为 0。把一行（列）加到另一行（列）上，行列式不变。先把第 2、3 列加到第 1 列：
$$\det(\mathbf B-\lambda\mathbf I)=\begin{vmatrix}-\lambda&-15&-2\\-\lambda&17-\lambda&-2\\-\lambda&-2&4-\lambda\end{vmatrix}$$
Take row 1 from the other two, and expand down the first column: || 第 2、3 行各减去第 1 行，再按第 1 列展开：
$$\det(\mathbf B-\lambda\mathbf I)=-\lambda\begin{vmatrix}32-\lambda&0\\13&6-\lambda\end{vmatrix}=-\lambda(32-\lambda)(6-\lambda)$$
The roots are 0, 32 and 6. Put each back in, and solve for $\boldsymbol v$. With 32, rows 1 and 3 say $15(v_1+v_2)+2v_3=0$ and $2(v_1+v_2)+28v_3=0$, so $v_3=0$ and $v_1=-v_2$.
|| 三个根是 0、32 和 6。把每个根代回去解 $\boldsymbol v$。例如代入 32，第 1、3 行给出 $15(v_1+v_2)+2v_3=0$ 和 $2(v_1+v_2)+28v_3=0$，所以 $v_3=0$，$v_1=-v_2$。

rule: Scale the eigenvectors to length 1, as the columns of $\mathbf V$, and put the eigenvalues on the diagonal of $\boldsymbol\Lambda$. [Every symmetric matrix](A_maths.ipynb#Eigenvectors-of-a-symmetric-matrix) can then be written so:
|| 把特征向量缩放成单位长度，作为 $\mathbf V$ 的各列；特征值放在 $\boldsymbol\Lambda$ 的对角线上。[任何对称矩阵](A_maths.ipynb#对称矩阵的特征向量)都能这样分解：
$$\mathbf B=\new{\mathbf V\boldsymbol\Lambda\mathbf V^{\mathrm T}}$$
pencil: $$\mathbf V=\begin{pmatrix}-1/\sqrt2&-1/\sqrt6&1/\sqrt3\\1/\sqrt2&-1/\sqrt6&1/\sqrt3\\0&2/\sqrt6&1/\sqrt3\end{pmatrix}\qquad\boldsymbol\Lambda=\begin{pmatrix}32&0&0\\0&6&0\\0&0&0\end{pmatrix}$$
why: Side by side, the $m$ equations above say $\mathbf B\mathbf V=\mathbf V\boldsymbol\Lambda$. A symmetric matrix has $m$ eigenvectors at right angles to each other, so $\mathbf V^{\mathrm T}\mathbf V=\mathbf I$: $\mathbf V^{\mathrm T}$ is the inverse of $\mathbf V$. Now multiply on the right by $\mathbf V^{\mathrm T}$. (The book's list stops at $\lambda_d$, $d$ being the data's own dimension: any past it are 0.)
|| 把上面 $m$ 个等式并排写，就是 $\mathbf B\mathbf V=\mathbf V\boldsymbol\Lambda$。对称矩阵有 $m$ 个两两垂直的特征向量，所以 $\mathbf V^{\mathrm T}\mathbf V=\mathbf I$，即 $\mathbf V^{\mathrm T}$ 是 $\mathbf V$ 的逆。两边右乘 $\mathbf V^{\mathrm T}$ 即得。（书中只列到 $\lambda_d$，$d$ 是数据原本的维数；其后的特征值都是 0。）
"""

# %% [markdown] tags=["step"]
r"""
### Step 8. Multiply out, and drop the zeros || 第 8 步：乘开，再去掉零特征值

rule: Multiply out. A column times a row, $\boldsymbol v_k\boldsymbol v_k^{\mathrm T}$, is the **outer product**: the $m\times m$ multiplication table of the entries of $\boldsymbol v_k$. So $\mathbf B$ is a sum of such tables, one layer for each eigenvalue.
|| 乘开。列向量乘行向量 $\boldsymbol v_k\boldsymbol v_k^{\mathrm T}$ 叫做**外积**（不是叉乘），是 $\boldsymbol v_k$ 各分量两两相乘的 $m\times m$ 乘法表。所以 $\mathbf B$ 是这样一些表的和，每个特征值贡献一层。
$$\mathbf B=\new{\lambda_1\boldsymbol v_1\boldsymbol v_1^{\mathrm T}+\dots+\lambda_m\boldsymbol v_m\boldsymbol v_m^{\mathrm T}}$$
pencil: The column and the row each take $\sqrt{\lambda_1}$, giving the margins of the picture's first layer: || 列和行各乘 $\sqrt{\lambda_1}$，就是图中第一层的表头：
$$\sqrt{32}\,\boldsymbol v_1^{\mathrm T}=\begin{pmatrix}-4&4&0\end{pmatrix}$$
why: Mind the order. $\boldsymbol v^{\mathrm T}\boldsymbol v$ is $1\times m$ times $m\times1$, a single number. $\boldsymbol v\boldsymbol v^{\mathrm T}$ is $m\times1$ times $1\times m$, a matrix. To see the sum, take one entry. $\boldsymbol\Lambda$ scales column $k$ of $\mathbf V$ by $\lambda_k$, and row $k$ of $\mathbf V^{\mathrm T}$ is $\boldsymbol v_k$ lying down. With $(\boldsymbol v_k)_i$ for its entry $i$:
|| 注意顺序。$\boldsymbol v^{\mathrm T}\boldsymbol v$ 是 $1\times m$ 乘 $m\times1$，得到一个数；$\boldsymbol v\boldsymbol v^{\mathrm T}$ 是 $m\times1$ 乘 $1\times m$，得到一个矩阵。只看一个元素就明白了：右乘 $\boldsymbol\Lambda$ 是把 $\mathbf V$ 的第 $k$ 列乘以 $\lambda_k$，而 $\mathbf V^{\mathrm T}$ 的第 $k$ 行就是横过来的 $\boldsymbol v_k$。把它的第 $i$ 个分量记作 $(\boldsymbol v_k)_i$：
$$b_{ij}=\sum_{k=1}^m\lambda_k\,(\boldsymbol v_k)_i\,(\boldsymbol v_k)_j$$
picture: explore.layers(1)

rule: A layer with $\lambda_k=0$ adds nothing. Keep the $d^*$ other eigenvalues in $\boldsymbol\Lambda_*$, and their eigenvectors in $\mathbf V_*$.
|| $\lambda_k=0$ 的层加了等于没加。把其余 $d^*$ 个特征值留在 $\boldsymbol\Lambda_*$ 中，对应的特征向量留在 $\mathbf V_*$ 中。
$$\mathbf B=\new{\mathbf V_*\boldsymbol\Lambda_*\mathbf V_*^{\mathrm T}}$$
pencil: Two layers are left: || 剩下两层：
$$\mathbf B=32\,\boldsymbol v_1\boldsymbol v_1^{\mathrm T}+6\,\boldsymbol v_2\boldsymbol v_2^{\mathrm T}\qquad d^*=2$$
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Each layer of $\mathbf B$ belongs to one axis of the map. The first alone puts the three villages on a line. Add the second: which distances grow?

- [ ] All three
- [x] The two to village 3
- [ ] The one from 1 to 2
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** $\mathbf B$ 的每一层对应地图的一根轴。只有第一层时，三个村庄排成一线。加入第二层，哪些距离会变长？

- [ ] 三个都变长
- [x] 到 3 号村的两个
- [ ] 1、2 号之间的
"""

# %%
explore.Layers()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- The first layer alone is already close to $\mathbf B$, and puts the villages 8, 4 and 4 apart.
- Add the second. Village 3 rises, and just as the sum reaches $\mathbf B$, the distances reach 8, 5 and 5. Step 9 says why.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 单是第一层就很接近 $\mathbf B$ 了，三个村庄相距 8、4、4。
- 加入第二层，3 号村随之升起；两层之和等于 $\mathbf B$ 时，距离恰好是 8、5、5。原因见第 9 步。
"""

# %% [markdown] tags=["step"]
r"""
### Step 9. Split it down the middle || 第 9 步：从中间分成两半

rule: An inner-product matrix [has no negative eigenvalues](A_maths.ipynb#Positive-semi-definite-matrices), so we may take roots. $\boldsymbol\Lambda_*^{1/2}$ is diagonal, with entries $\sqrt{\lambda_k}$.
|| 内积矩阵[没有负的特征值](A_maths.ipynb#半正定矩阵)，可以放心开平方。$\boldsymbol\Lambda_*^{1/2}$ 是对角元为 $\sqrt{\lambda_k}$ 的对角矩阵。
$$\mathbf B=\mathbf V_*\new{\boldsymbol\Lambda_*^{1/2}\,\boldsymbol\Lambda_*^{1/2}}\mathbf V_*^{\mathrm T}$$
why: Multiply $\lambda_k\boldsymbol v_k=\mathbf B\boldsymbol v_k$ on the left by $\boldsymbol v_k^{\mathrm T}$. As $\boldsymbol v_k$ has length 1, $\lambda_k$ is a square: || 用 $\boldsymbol v_k^{\mathrm T}$ 左乘 $\lambda_k\boldsymbol v_k=\mathbf B\boldsymbol v_k$。$\boldsymbol v_k$ 的长度是 1，所以 $\lambda_k$ 是一个平方：
$$\lambda_k=\boldsymbol v_k^{\mathrm T}\mathbf Z^{\mathrm T}\mathbf Z\boldsymbol v_k=\lVert\mathbf Z\boldsymbol v_k\rVert^2$$

rule: The left half is the transpose of the right half.
|| 左半边正好是右半边的转置。
$$\mathbf B=\new{\big(\boldsymbol\Lambda_*^{1/2}\mathbf V_*^{\mathrm T}\big)^{\mathrm T}}\big(\boldsymbol\Lambda_*^{1/2}\mathbf V_*^{\mathrm T}\big)$$
why: Transposing a product reverses its order, $(\mathbf P\mathbf Q)^{\mathrm T}=\mathbf Q^{\mathrm T}\mathbf P^{\mathrm T}$, and a diagonal matrix is its own transpose.
|| 乘积转置时要颠倒顺序，即 $(\mathbf P\mathbf Q)^{\mathrm T}=\mathbf Q^{\mathrm T}\mathbf P^{\mathrm T}$；而对角矩阵转置后还是它自己。

rule: Lay that beside $\mathbf B=\mathbf Z^{\mathrm T}\mathbf Z$. Both read "something transposed, times the same thing". So that thing will serve as $\mathbf Z$, with $d^*$ rows and $m$ columns.
|| 把它和 $\mathbf B=\mathbf Z^{\mathrm T}\mathbf Z$ 对照着看，两者都是“某个矩阵的转置乘以它自己”。那就拿这个 $d^*$ 行 $m$ 列的矩阵当 $\mathbf Z$。
$$\mathbf Z=\new{\boldsymbol\Lambda_*^{1/2}\mathbf V_*^{\mathrm T}}\in\mathbb R^{d^*\times m}\tag{10.11}$$
pencil: The villages are back, from their distances alone: || 只凭距离就还原了地图：
$$\mathbf Z=\begin{pmatrix}\sqrt{32}\,\boldsymbol v_1^{\mathrm T}\\\sqrt6\,\boldsymbol v_2^{\mathrm T}\end{pmatrix}=\begin{pmatrix}-4&4&0\\-1&-1&2\end{pmatrix}$$
why: These points have the right inner products, so by (10.3) they have the right distances. They are not the only answer, just as $z^2=9$ has two roots: had we chosen $-\boldsymbol v_1$, the map would be mirrored. Any $\mathbf R$ that turns or mirrors [has](A_maths.ipynb#Orthonormal-bases) $\mathbf R^{\mathrm T}\mathbf R=\mathbf I$, and so changes nothing. That is why MDS could not find north.
|| 这些点的内积是对的，根据式 (10.3)，距离自然也是对的。正如 $z^2=9$ 有两个根，答案并不唯一：假如当初选的是 $-\boldsymbol v_1$，地图就会左右翻转。表示旋转或翻转的矩阵 $\mathbf R$ 都[满足](A_maths.ipynb#标准正交基) $\mathbf R^{\mathrm T}\mathbf R=\mathbf I$，所以不改变内积。MDS 找不着北，原因就在这里。
$$(\mathbf R\mathbf Z)^{\mathrm T}(\mathbf R\mathbf Z)=\mathbf Z^{\mathrm T}\mathbf R^{\mathrm T}\mathbf R\mathbf Z=\mathbf B$$
note: In words: **the $k$-th eigenvector has one entry per sample; multiply it by $\sqrt{\lambda_k}$ and you have everyone's $k$-th coordinate.**
|| 换成大白话：**第 $k$ 个特征向量有 $m$ 个分量，每个样本一个；乘以 $\sqrt{\lambda_k}$，就是各样本的第 $k$ 个坐标。**
picture: explore.layers(2)
"""

# %% [markdown] tags=["step"]
r"""
### Step 10. Keep only the largest || 第 10 步：只留最大的几个

rule: To *reduce* the dimension, go on dropping layers, the smallest first. Keep the $d'$ largest eigenvalues in $\tilde{\boldsymbol\Lambda}$, and their eigenvectors in $\tilde{\mathbf V}$.
|| 要真正**降维**，就继续去掉一些层，先去小的。把最大的 $d'$ 个特征值留在 $\tilde{\boldsymbol\Lambda}$ 中，对应的特征向量留在 $\tilde{\mathbf V}$ 中。
$$\mathbf Z=\new{\tilde{\boldsymbol\Lambda}^{1/2}\tilde{\mathbf V}^{\mathrm T}}\in\mathbb R^{d'\times m}\tag{10.12}$$
pencil: With $d'=1$, the distances 8, 5, 5 become 8, 4, 4: || 取 $d'=1$，距离 8、5、5 变成了 8、4、4：
$$\tilde{\boldsymbol\Lambda}^{1/2}\tilde{\mathbf V}^{\mathrm T}=\sqrt{32}\,\boldsymbol v_1^{\mathrm T}=\begin{pmatrix}-4&4&0\end{pmatrix}$$
why: Row $k$ of $\mathbf Z$ is $\sqrt{\lambda_k}$ times a vector of length 1, so its squares add up to $\lambda_k$. **An eigenvalue is how widely the points spread along its axis**, and the axis with the least spread is missed least.
|| $\mathbf Z$ 的第 $k$ 行是单位向量的 $\sqrt{\lambda_k}$ 倍，平方和正好是 $\lambda_k$。**特征值衡量的是各点沿这根轴散得有多开**；去掉散布最小的轴，损失最小。
picture: explore.layers(1)
"""

# %% [markdown] tags=["en"]
r"""
## Check every step on untidy numbers

**Optional.** Steps 1 to 9 in code, on five points in three dimensions, far from the origin.

Tidy numbers can hide a mistake. `check` <span data-site="reports an error">stops the notebook</span> if two sides differ; click a ✓ to see both.
"""

# %% [markdown] tags=["zh"]
r"""
## 用代码验算每一步

**选读。** 另取三维空间中远离原点的五个点，验算第 1 至 9 步。

数字太整齐，错误就容易蒙混过关。只要两边不相等，`check` 就会<span data-site="报错">让笔记本停下来</span>；点一下 ✓，可以看到两边的数值。
"""

# %%
from scipy.spatial.distance import cdist  # distances between rows || 计算各行之间的距离

X = np.array([[4, 9, 5, 7, 10], [6, 3, 8, 9, 4], [2, 5, 7, 1, 5]])  # d × m = 3 × 5
m, D = X.shape[1], cdist(X.T, X.T)
D2 = D**2  # each entry squared; not D @ D || 逐个元素平方，不是 D @ D
Z = X - X.mean(axis=1, keepdims=True)  # the true centred map || 中心化后的真实坐标
B = Z.T @ Z

# %%
b = np.diag(B)  # b_11, ..., b_mm
# A column plus a row holds b_ii + b_jj at (i, j). || 一列加一行，(i, j) 处正是 b_ii + b_jj。
check("(10.3)", D2, b[:, None] + b - 2 * B)
check("(10.4)", D2.sum(axis=0), np.trace(B) + m * b)
check("(10.5)", D2.sum(axis=1), np.trace(B) + m * b)
check("(10.6)", D2.sum(), 2 * m * np.trace(B))

# %%
row_mean, column_mean, grand_mean = D2.mean(axis=1)[:, None], D2.mean(axis=0), D2.mean()
check("(10.7)-(10.10)", B, -0.5 * (D2 - row_mean - column_mean + grand_mean))

# %%
values, V = np.linalg.eigh(B)
# eigh lists the smallest first. || eigh 从小到大排列，这里倒过来。
values, V = values[::-1], V[:, ::-1]
layers = [values[k] * np.outer(V[:, k], V[:, k]) for k in range(m)]
check(tr("Three of the five layers make B", "五层中只需三层就得到 B"), sum(layers[:3]), B)

Z_found = np.diag(np.sqrt(values[:3])) @ V[:, :3].T
D_found = cdist(Z_found.T, Z_found.T)
check(tr("(10.11) has the right distances", "式 (10.11) 的距离正确"), D_found, D)

# %% [markdown] tags=["en"]
r"""
## The whole method on other tables

**Optional.** Every matrix on the way from distances to a map, for three more small examples.

The first is another three villages, 3, 4 and 5 km apart.
"""

# %% [markdown] tags=["zh"]
r"""
## 换几张表走一遍

**选读。** 再看三个小例子，从距离到地图，每个矩阵都列出来。

第一个例子是另外三个村庄，两两相距 3、4、5 公里。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** For three villages the inner-product matrix $\mathbf B$ is $3\times3$, so it has three eigenvalues. How many of them are zero? What if the villages lie along one straight road?

- [ ] None; then one
- [x] One; then two
- [ ] One; still one
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 三个村庄的内积矩阵 $\mathbf B$ 是 $3\times3$ 的，有三个特征值。其中几个是 0？如果三个村庄都在一条笔直的公路上呢？

- [ ] 没有；共线时一个
- [x] 一个；共线时两个
- [ ] 一个；共线时仍是一个
"""

# %%
explore.Steps()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Three points always fit in a plane, so one eigenvalue is 0. On a straight road two are. **The number of positive eigenvalues is the number of dimensions that the points need.**
- The final triangle stands at a slant, but its sides are 3, 4 and 5. MDS lays the widest spread along the first axis.

## Build it yourself

This is the book's figure 10.3. Like that figure, the code returns one **row** per sample: $\tilde{\mathbf V}\tilde{\boldsymbol\Lambda}^{1/2}$, the transpose of (10.12). By step 9, a negative eigenvalue means that no map has exactly the given distances; the code counts it as 0.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 三个点总能放进一个平面，所以有一个特征值是 0；排成一条直线时，有两个是 0。**正特征值有几个，这些点就需要几维。**
- 最后得到的三角形是斜着放的，但边长仍是 3、4、5。MDS 总把散得最开的方向放在第一根轴上。

## 自己动手实现

下面就是书中图 10.3 的算法。输出是每**行**一个样本，即式 (10.12) 的转置 $\tilde{\mathbf V}\tilde{\boldsymbol\Lambda}^{1/2}$。由第 9 步，如果出现负特征值，就说明没有哪幅地图恰好具有这些距离，代码把它按 0 算。
"""


# %% tags=["textbook"]
def textbook_mds(D, n_components):
    D2 = D**2
    B = -0.5 * (D2 - D2.mean(axis=1)[:, None] - D2.mean(axis=0) + D2.mean())  # (10.7)-(10.10)
    values, V = np.linalg.eigh(B)
    top = np.argsort(values)[::-1][:n_components]  # the d′ largest || 最大的 d′ 个
    roots = np.sqrt(values[top].clip(min=0))
    return V[:, top] @ np.diag(roots)  # (10.12)


# %% [markdown] tags=["en"]
r"""
## Experiment: change the distance

Here your `textbook_mds` is on a slider. It maps 54 street corners from their Minkowski distances: $p=2$ is as the crow flies, and $p=1$ is along the streets. `align` only turns the map, so that it holds still.
"""

# %% [markdown] tags=["zh"]
r"""
## 实验：换一种距离

把刚写的 `textbook_mds` 接到滑块上，由闵可夫斯基距离画出 54 个路口：$p=2$ 是直线距离，$p=1$ 是沿街道走。`align` 只负责把地图摆正。
"""

# %% tags=["experiment"]
from scipy.spatial.distance import cdist

from zhou_ch10.methods.quality import align

corners = np.array([(x, y) for x in range(9) for y in range(6)])


@demo(p=np.linspace(1, 4, 31))
def streets(ax1, ax2, p=2):
    tr("The MDS map of a grid, and its distances.", "MDS 画出的路口，以及图上的距离。")
    D = cdist(corners, corners, "minkowski", p=p)  # ← change this line || ← 改这一行
    Z = align(textbook_mds(D, 2), corners)
    ax1.scatter(Z[:, 0], Z[:, 1], c=corners[:, 0])
    ax1.set(xlabel="z₁", ylabel="z₂", xlim=(-2, 10), ylim=(-2, 7), aspect="equal")
    ax2.plot(D.ravel(), cdist(Z, Z).ravel(), ".")
    ax2.plot([0, 13], [0, 13])
    ax2.set(xlabel=tr("given distance", "给定的距离"), ylabel=tr("on the map", "图上的距离"))


# %% [markdown] tags=["en"]
r"""
At $p=2$ the grid comes back exactly, and every dot on the right is on the line. Move $p$ either way and the grid bends: no flat map has those distances. <span data-site="In the notebook you can add to the end of the marked line:">Now add one of these to the end of the marked line, and press **Shift+Enter**:</span>

- `.round()` knows each distance only to the nearest block. The map hardly changes.
- `.clip(max=4)` says only "far" of anything over 4 blocks. The ends curl in. MDS leans on the long distances, so they must be right.
- `** 0.5` shrinks long distances more than short ones. The map shrinks too, and its edges crowd together.

## The same in scikit-learn

Take care with the name. The book's method is `ClassicalMDS`; scikit-learn's `MDS` is [another, iterative one](#Fitting-the-distances-themselves:-stress). This course's `zhou_ch10.MDS` is the book's. Both take samples unless you say `metric="precomputed"`.
"""

# %% [markdown] tags=["zh"]
r"""
$p=2$ 时方格原样复现，右图的点全在直线上；$p$ 偏离 2，方格就弯了，因为没有哪幅平面图具有那些距离。<span data-site="在笔记本里，可以在标出的那行末尾加上：">再在标出的那行末尾加上下面一项，按 **Shift+Enter**：</span>

- `.round()`：距离只精确到整数，地图几乎不变。
- `.clip(max=4)`：超过 4 的一律算 4，两端向里卷。MDS 很依赖长距离，它们必须量准。
- `** 0.5`：长距离缩得更多，地图变小，边缘挤在一起。

## 在 scikit-learn 中怎么用

书中的方法在这里叫 `ClassicalMDS`，叫 `MDS` 的是[另一种迭代算法](#直接拟合距离：应力)。本课程的 `zhou_ch10.MDS` 则是书中的方法。输入距离表时都要写 `metric="precomputed"`。
"""

# %%
# Ten US cities, placed from the miles between them || 由两两之间的英里数画出美国十座城市
import matplotlib.pyplot as plt
from sklearn.manifold import ClassicalMDS

from zhou_ch10.data.bundled import us_cities

cities = us_cities()
mds = ClassicalMDS(n_components=2, metric="precomputed")
Z = mds.fit_transform(cities.D)

fig, ax = plt.subplots(figsize=(9, 3.6))
ax.scatter(Z[:, 0], Z[:, 1])
for name, point in zip(cities.names, Z, strict=True):
    ax.annotate(name, point, xytext=(4, 4), textcoords="offset points")
ax.set(xlabel=tr("z₁ (miles)", "z₁（英里）"), ylabel="z₂", aspect="equal")
plt.show()

# %% [markdown] tags=["en"]
r"""
If the country looks mirrored or upside down, remember that distances hold no compass.

## Do the three versions agree?

**Optional.** Our few lines against the hand solution, `zhou_ch10` and scikit-learn.

They should, except that any axis may point the other way.
"""

# %% [markdown] tags=["zh"]
r"""
地图若是左右或上下颠倒，也不奇怪：距离里没有指南针。

## 核对三种实现的结果

**选读。** 把我们的几行代码与手算、`zhou_ch10` 和 scikit-learn 对一对。

它们应当一致，至多某根轴的方向相反。
"""

# %%
from zhou_ch10 import MDS

villages = np.array([[0, 8, 5], [8, 0, 5], [5, 5, 0]])
by_hand = np.array([[-4, -1], [4, -1], [0, 2]])
check_up_to_sign(tr("As by hand", "与手算一致"), textbook_mds(villages, 2), by_hand)
ours = textbook_mds(cities.D, 2)
check_up_to_sign("zhou_ch10", ours, MDS(metric="precomputed").fit_transform(cities.D))
check_up_to_sign("scikit-learn", ours, Z)
explore.us_map(ours)

# %% [markdown] tags=["en"]
r"""
Two eigenvalues tower over the other eight: the cities lie nearly in a plane. Three of the small ones are negative. By step 9, then, no map has exactly these distances: see [What a negative eigenvalue means](#What-a-negative-eigenvalue-means).

## How many dimensions are enough?

**Optional.** Choosing $d'$ from the eigenvalues, on handwritten digits.

Distances need not come from a map. An image of $8\times8$ pixels is a point in 64 dimensions, and two images have a distance like any two points. The **distance error** below compares all the distances in the map with the true ones. It is 0 for a perfect map, and 10% if every distance is out by 10%:

$$\text{distance error}=\sqrt{\frac{\sum_{i<j}\big(\lVert\boldsymbol z_i-\boldsymbol z_j\rVert-dist_{ij}\big)^2}{\sum_{i<j}dist_{ij}^2}}$$
"""

# %% [markdown] tags=["zh"]
r"""
前两个特征值远远高出其余八个：可见这些城市几乎在同一个平面上。那八个里还有三个是负的，由第 9 步可知，没有哪幅地图恰好具有这些距离，详见[负特征值意味着什么](#负特征值意味着什么)。

## 几维才够用？

**选读。** 以手写数字为例，根据特征值选择 $d'$。

距离不一定来自地图。一张 $8\times8$ 像素的图像就是 64 维空间中的一个点，两张图像之间同样有距离。下面用**距离误差**来比较降维前后的全部距离。完全吻合时它是 0；每个距离都差 10%，它就是 10%：

$$\text{距离误差}=\sqrt{\frac{\sum_{i<j}\big(\lVert\boldsymbol z_i-\boldsymbol z_j\rVert-dist_{ij}\big)^2}{\sum_{i<j}dist_{ij}^2}}$$
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Handwritten digits have 64 pixels. How many dimensions does MDS need to get the distances between 120 of them right to about 10%? And when there are too few, do distances come out too long, too short, or some of each?

- [x] About 12; too short
- [ ] About 12; some of each
- [ ] About 55; too long
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 手写数字图像有 64 个像素，取 120 张，MDS 要把距离误差控制在 10% 左右，需要几维？维数不够时，距离是偏长、偏短，还是有长有短？

- [x] 12 维左右；偏短
- [ ] 12 维左右；有长有短
- [ ] 55 维左右；偏长
"""

# %%
explore.Dimensions()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- On the right, no dot ever rises above the diagonal. Dropping an axis removes a square from each squared distance, so **distances only shrink**.
- For an error under 10% these 120 digits need only 12 of their 64 dimensions, because neighbouring pixels go together. Another 120 may need one or two more, and all 1,797 need 15. Pure noise has no such structure, and needs more than half.
- When the data really are three-dimensional, the eigenvalues fall off a cliff after the third. Look for that cliff when you choose $d'$.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 右图中没有一个点跑到对角线上方。每扔掉一根轴，距离的平方就少掉一个平方项，所以**距离只会缩短**。
- 要让误差低于 10%，这 120 张图像只需 64 维中的 12 维，因为相邻像素往往同明同暗。另取 120 张可能要多一两维，全部 1797 张则需要 15 维。纯噪声没有这种结构，得留下一半以上。
- 数据真的只有三维时，特征值在第三个之后会断崖式下跌。选 $d'$ 时，就找这道“悬崖”。
"""

# %% [markdown] tags=["en"]
r"""
## What MDS fits best

**Optional.** With too few dimensions, (10.12) is the best fit to the inner products, but not to the distances.

This section needs straight-line distances between real points, so that $\mathbf B$ has no negative eigenvalue.
"""

# %% [markdown] tags=["zh"]
r"""
## MDS 拟合得最好的是什么

**选读。** 维数不够时，式 (10.12) 是对内积的最佳拟合，却不是对距离的最佳拟合。

本节要求给定的距离确实是一组点之间的直线距离，即 $\mathbf B$ 没有负特征值。
"""

# %%
walkthrough("mds.best_fit")

# %% [markdown] tags=["step"]
r"""
### The inner products || 内积

rule: Now $\mathbf Z$ is the map of (10.12). Its inner products are the first $d'$ layers of $\mathbf B$, so what it misses is the rest.
|| 现在 $\mathbf Z$ 是式 (10.12) 给出的地图。它的内积矩阵就是 $\mathbf B$ 的前 $d'$ 层，差的正是其余各层。
$$\mathbf B-\mathbf Z^{\mathrm T}\mathbf Z=\new{\sum_{k=d'+1}^m\lambda_k\boldsymbol v_k\boldsymbol v_k^{\mathrm T}}$$

rule: Add up the squares of all the entries missed, written $\lVert\cdot\rVert_F^2$. No map in $d'$ dimensions does better: this is the Eckart–Young theorem, which we do not prove.
|| 把这个差的所有元素平方后相加，记作 $\lVert\cdot\rVert_F^2$。任何 $d'$ 维的地图都不能让它更小，这就是 Eckart–Young 定理，这里不作证明。
$$\lVert\mathbf B-\mathbf Z^{\mathrm T}\mathbf Z\rVert_F^2=\new{\sum_{k=d'+1}^m\lambda_k^2}$$
pencil: With $d'=1$ we miss the second layer: || $d'=1$ 时，差的是第二层：
$$4\cdot1^2+4\cdot2^2+4^2=\lambda_2^2=36$$
why: The sum of the squares of a symmetric matrix's entries is the [trace of its square](A_maths.ipynb#Trace-and-Frobenius-norm). Squaring keeps the eigenvectors and squares the eigenvalues, and a trace is the sum of the eigenvalues.
|| 对称矩阵各元素的平方和，等于[它的平方的迹](A_maths.ipynb#迹与-Frobenius-范数)。矩阵平方后，特征向量不变，特征值变成平方；而迹就是特征值之和。
"""

# %% [markdown] tags=["step"]
r"""
### The distances || 距离

rule: The distances fare differently. By (10.6) their squares add up to $2m$ times the trace, so each axis that we drop takes something off. **They all err on the short side.**
|| 距离就不同了。由式 (10.6)，距离的平方和是迹的 $2m$ 倍，所以每去掉一根轴，它都要减少一些。**距离的误差全都偏向短的一边。**
$$\sum_{i=1}^m\sum_{j=1}^m\big(dist_{ij}^2-\lVert\boldsymbol z_i-\boldsymbol z_j\rVert^2\big)=\new{2m\sum_{k=d'+1}^m\lambda_k}$$
pencil: Four entries fall from $5^2$ to $4^2$: || 有四个元素从 $5^2$ 降到 $4^2$：
$$4\,(5^2-4^2)=2\cdot3\,\lambda_2=36$$
note: So merely enlarging the map must fit the distances better. Try it on a flat map of 120 digits.
|| 所以只要把地图放大一些，距离就一定拟合得更好。下面拿 120 张手写数字的二维地图试一试。
"""

# %%
from scipy.spatial.distance import pdist, squareform  # each pair once || 每对样本只算一次
from sklearn.datasets import load_digits

true = pdist(load_digits().data[:120])
drawn = pdist(textbook_mds(squareform(true), 2))
# The enlargement with the least squared error. || 使误差平方和最小的放大倍数。
best_scale = true @ drawn / (drawn @ drawn)
for scale in (1, best_scale):
    error = np.linalg.norm(scale * drawn - true) / np.linalg.norm(true)
    print(f"× {scale:.2f}", tr("distance error:", "距离误差："), f"{error:.0%}")

# %% [markdown] tags=["en"]
r"""
With negative eigenvalues the promise is gone, for leaving out a negative layer *lengthens* distances. The US table has three:
"""

# %% [markdown] tags=["zh"]
r"""
有负特征值时，这个结论就不成立了：去掉负的一层，距离反而**变长**。美国城市的里程表就有三个负特征值：
"""

# %%
too_long = pdist(textbook_mds(cities.D, 2)) > squareform(cities.D)
print(tr("Distances that come out too long:", "偏长的距离："), too_long.sum(), "/", len(too_long))

# %% [markdown] tags=["en"]
r"""
## Fitting the distances themselves: stress

**Optional.** The other MDS, which other textbooks and scikit-learn mean by the name.

Add up the squared errors of the map's distances. This sum is called the **stress**:

$$\text{stress}=\sum_{i<j}\big(\lVert\boldsymbol z_i-\boldsymbol z_j\rVert-dist_{ij}\big)^2$$

No formula gives its minimum, so we improve a map step by step. Think of a spring between every two points, whose length at rest is $dist_{ij}$. Each other point says where it would like point $i$ to be: in the same direction from it as now, but at the right distance. Point $i$ moves to the mean of their wishes. This rule, called SMACOF, never raises the stress. Take the last section's 120 digits, and start from the map of (10.12):
"""

# %% [markdown] tags=["zh"]
r"""
## 直接拟合距离：应力

**选读。** 另一种 MDS。不少教材和 scikit-learn 所说的 MDS 是这一种。

把图上各个距离的误差平方后相加，这个和叫**应力**（stress）：

$$\text{应力}=\sum_{i<j}\big(\lVert\boldsymbol z_i-\boldsymbol z_j\rVert-dist_{ij}\big)^2$$

它的最小值没有闭式解，只能一步步改进地图。想象每两个点之间连着一根原长为 $dist_{ij}$ 的弹簧。每个点都希望点 $i$ 待在这样的位置：方向和现在一样，距离恰好正确。点 $i$ 就移到这些位置的均值处。这个办法叫 SMACOF，每一步都不会使应力增大。仍用上一节的 120 张手写数字，从式 (10.12) 给出的地图开始：
"""

# %%
D = squareform(true)
Z = textbook_mds(D, 2)
for step in range(31):
    if step in (0, 1, 3, 10, 30):
        stress = np.sum((pdist(Z) - true) ** 2)
        print(tr(f"step {step:2}: stress {stress:9.0f}", f"第 {step:2} 步：应力 {stress:9.0f}"))
    # Each spring's wanted length ÷ its present length. || 每根弹簧应有的长度 ÷ 现在的长度。
    stretch = squareform(true / pdist(Z))
    # gaps[i, j] is the arrow from point j to point i. || gaps[i, j] 是从点 j 指向点 i 的箭头。
    gaps = Z[:, None] - Z
    # wishes[i, j] is where j wants i. || wishes[i, j] 是点 j 希望点 i 待的位置。
    wishes = Z + stretch[:, :, None] * gaps
    Z = wishes.mean(axis=1)

# %% [markdown] tags=["en"]
r"""
The stress falls to less than half. The price is that the answer depends on where we start, and may be only a local minimum; and the best map in two dimensions is no longer part of the best in three.

If the table holds ratings, of which only the order can be trusted, use **non-metric MDS**. It fits the map's distances to whichever rising function of the table suits them best, so it keeps only which pairs are nearer than which. Fitting the numbers themselves is *metric* MDS. Either is usually scored by *Kruskal's stress*: divide the stress by the sum of the squared distances, and take the root, as in our distance error. Kruskal divided by the map's distances; some books use the table's, as we do.

## What a negative eigenvalue means

**Optional.** Four rods, and the shapes that a table of distances asks of them.

The derivation began by assuming that points with these distances exist. Join four balls in a loop with rods of length 1, and ask for both diagonals to have a length of your choosing. A flat square has diagonals of $\sqrt2\approx1.41$.
"""

# %% [markdown] tags=["zh"]
r"""
应力降到了原来的一半以下。代价是结果与起点有关，可能只是局部极小；而且二维的最优解也不再是三维最优解的前两维。

如果表里是主观评分，只有大小次序可信，可以用**非度量 MDS**：先把表中的数做一个最合适的单调递增变换，再去拟合，所以它只保持“哪一对比哪一对更近”。直接拟合数值的则叫度量 MDS。两者通常都用 Kruskal 应力来评价：应力除以各距离的平方和，再开平方，与前面的距离误差形式相同。Kruskal 的分母用的是图上的距离；有的书和我们一样，用表中的距离。

## 负特征值意味着什么

**选读。** 用四根杆搭一搭，看距离表要求的是什么形状。

整个推导有个前提：确实存在一组点，恰好具有这些距离。用四根长为 1 的杆把四个小球连成一圈，再由你来指定两条对角线的长度。平放的正方形，对角线是 $\sqrt2\approx1.41$。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Four rods of length 1 form a loop. What shape do they take if both diagonals must be 1? What if both must be 2?

- [ ] A flat diamond; a larger square
- [ ] A tetrahedron; a straight line
- [x] A tetrahedron; no shape at all
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 四根长为 1 的杆连成一圈。要让两条对角线都等于 1，会是什么形状？都等于 2 呢？

- [ ] 平面上的菱形；更大的正方形
- [ ] 正四面体；一条直线
- [x] 正四面体；根本做不到
"""

# %%
explore.Rods()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Shorter diagonals buckle the square into a third dimension, and a third eigenvalue rises to match.
- Longer ones send that eigenvalue below zero, and so to the end of the row. Its axis would need coordinates whose squares add up to a negative number. **A negative eigenvalue means that no set of points, in any number of dimensions, has these straight-line distances.**
- MDS leaves such an axis out and returns a compromise: here it stretches the rods. Negative eigenvalues that are small beside the largest do little harm: the US miles have them because they are rounded, and measured over a curved Earth.

## Exercises
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 对角线缩短，正方形就被挤得翘进第三维，第三个特征值也随之升起。
- 对角线拉长，这个特征值就跌到 0 以下，排到了最后。这等于要求某根轴上坐标的平方和是负数。**出现负特征值，说明无论在多少维的空间里，都找不到具有这些直线距离的点。**
- MDS 只好不要这根轴，给出一个折中的结果：这里是把杆拉长了。负特征值的绝对值如果远小于最大的特征值，就不碍事：美国城市的里程经过了取整，又是沿弯曲的地面量的，所以会有几个。

## 练习
"""

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 1. Write MDS

Without looking back at the code, write MDS. `D` is an $m\times m$ table of distances, which may fit no map exactly. Return an array with one row per sample and `n_components` columns. Any turned or mirrored map is accepted.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 1：写出 MDS

不看前面的代码，自己写一个 MDS。`D` 是 $m\times m$ 的距离表，未必能精确地画成地图；返回的数组每行一个样本，共 `n_components` 列。结果经过旋转或翻转也算对。
"""


# %% tags=["exercise"]
def my_mds(D, n_components):
    return ...


grade("mds.whole_method", my_mds)

# %% [markdown] tags=["en", "hint"]
r"""
There are four moves: square, double-centre, eigendecompose, scale.

`np.linalg.eigh` returns the eigenvalues smallest first, and the eigenvectors as columns.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
一共四步：平方、双中心化、特征值分解、缩放。

`np.linalg.eigh` 返回的特征值从小到大排列，特征向量是各**列**。
"""

# %% [markdown] tags=["en", "solution"]
r"""
Here is another way to double-centre. With $\mathbf H=\mathbf I-\frac1m\mathbf 1\mathbf 1^{\mathrm T}$, where $\mathbf 1$ is a column of ones, multiplying on the left takes off each column's mean, and on the right each row's. You will meet $\mathbf H$ again in kernel PCA.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
双中心化还有一种写法。令 $\mathbf H=\mathbf I-\frac1m\mathbf 1\mathbf 1^{\mathrm T}$（$\mathbf 1$ 是全 1 列向量），左乘它就是减去各列的均值，右乘它就是减去各行的均值。讲核主成分分析时还会用到 $\mathbf H$。
"""


# %% tags=["solution"]
def my_mds(D, n_components):
    H = np.eye(len(D)) - 1 / len(D)
    values, V = np.linalg.eigh(-0.5 * H @ D**2 @ H)
    values, V = values[::-1][:n_components], V[:, ::-1][:, :n_components]
    return V * np.sqrt(values.clip(min=0))


# %% [markdown] tags=["en"]
r"""
## More exercises

**Optional.** One by hand, a prediction, a bug to find, and a table with no map.
"""

# %% [markdown] tags=["zh"]
r"""
## 更多练习

**选读。** 手算、预测、找错，再造一张画不出来的距离表。
"""

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 2. By hand

Three stations lie on a line, with $dist_{12}=3$, $dist_{23}=9$ and $dist_{13}=12$. Use (10.10) to find $b_{12}$.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 2：手算

三个车站在一条直线上，$dist_{12}=3$，$dist_{23}=9$，$dist_{13}=12$。用式 (10.10) 求 $b_{12}$。
"""

# %% tags=["exercise"]
b_12 = ...

grade("mds.stations", b_12)

# %% [markdown] tags=["en", "hint"]
r"""
Write out the $3\times3$ table of *squared* distances, with zeros on the diagonal.

You need the mean of row 1, the mean of column 2, and the mean of all nine entries. The zeros count.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
先写出 $3\times3$ 的距离**平方**表，对角线上是 0。

需要三个数：第 1 行的均值、第 2 列的均值、全部九个数的均值。求均值时 0 也要算进去。
"""

# %% [markdown] tags=["en", "solution"]
r"""
Row 1 is $(0,9,144)$, with mean 51. Column 2 is $(9,0,81)$, with mean 30. All nine add up to 468, with mean 52. As a check, the centred stations stand at $-5$, $-2$ and $7$, and $(-5)(-2)=10$.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
第 1 行是 $(0,9,144)$，均值 51；第 2 列是 $(9,0,81)$，均值 30；九个数之和为 468，均值 52。验算一下：中心化后三站位于 $-5$、$-2$、$7$，而 $(-5)(-2)=10$。
"""

# %% tags=["solution"]
b_12 = -0.5 * (9 - 51 - 30 + 52)

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 3. Predict

Every distance in a table is tripled. By what factor does each eigenvalue of $\mathbf B$ grow, and by what factor does each MDS coordinate?
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 3：预测

把距离表中的每个距离都变成原来的 3 倍。$\mathbf B$ 的特征值变成原来的几倍？MDS 的坐标呢？
"""

# %% tags=["exercise"]
eigenvalue_factor = ...
coordinate_factor = ...

grade("mds.tripled", (eigenvalue_factor, coordinate_factor))

# %% [markdown] tags=["en", "hint"]
r"""
$\mathbf B$ is built from squared distances.

Multiplying a matrix by $c$ multiplies its eigenvalues by $c$ and leaves its eigenvectors alone. Now look at (10.12).
"""

# %% [markdown] tags=["zh", "hint"]
r"""
$\mathbf B$ 是由距离的平方算出来的。

矩阵乘以 $c$，特征值也乘以 $c$，特征向量不变。再看看式 (10.12)。
"""

# %% [markdown] tags=["en", "solution"]
r"""
The squares grow 9 times, and so do $\mathbf B$ and its eigenvalues. Coordinates use $\sqrt\lambda$, and grow 3 times.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
距离的平方变成 9 倍，$\mathbf B$ 和它的特征值也是 9 倍。坐标用的是 $\sqrt\lambda$，所以是 3 倍。
"""

# %% tags=["solution"]
eigenvalue_factor = 9
coordinate_factor = 3

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 4. Find the bug

This should turn an inner-product matrix into coordinates, one row per sample. It runs, and the shape is right, but the distances are not. Mend it.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 4：找错

这个函数本该把内积矩阵变成坐标（每行一个样本）。它能运行，形状也对，可距离不对。请把它改好。
"""


# %% tags=["exercise"]
def coordinates(B, n_components):
    values, V = np.linalg.eigh(B)
    top = np.argsort(values)[::-1][:n_components]
    return V[top].T * np.sqrt(values[top])


grade("mds.coordinates", coordinates)

# %% [markdown] tags=["en", "hint"]
r"""
The eigenvalues are right. Look at how the eigenvectors are picked.

Does `V[top]` pick rows or columns?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
特征值没有问题，看看特征向量是怎么取的。

`V[top]` 取出的是行还是列？
"""

# %% [markdown] tags=["en", "solution"]
r"""
The eigenvectors are the columns of `V`. As `V` is square, taking rows gives the same shape and no error.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
特征向量是 `V` 的各列。`V` 是方阵，错取成行，形状照样对得上，所以不会报错。
"""


# %% tags=["solution"]
def coordinates(B, n_components):
    values, V = np.linalg.eigh(B)
    top = np.argsort(values)[::-1][:n_components]
    return V[:, top] * np.sqrt(values[top])


# %% [markdown] tags=["en", "question"]
r"""
### Exercise 5. A table with no map

Choose three positive distances $(dist_{12},dist_{13},dist_{23})$ for which $\mathbf B$ has a negative eigenvalue.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 5：画不出来的距离表

给出三个正的距离 $(dist_{12},dist_{13},dist_{23})$，使 $\mathbf B$ 出现负特征值。
"""

# %% tags=["exercise"]
sides = (..., ..., ...)

grade("mds.no_map", sides)

# %% [markdown] tags=["en", "hint"]
r"""
A negative eigenvalue means that the map cannot be drawn.

Which three sticks make no triangle?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
有负特征值，就是说这幅地图画不出来。

什么样的三根木棍拼不成三角形？
"""

# %% [markdown] tags=["en", "solution"]
r"""
Make one side longer than the other two together. Cheap connecting flights can do this to a table of fares.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
让一条边比另外两条之和还长即可。机票价格表就可能这样：中转反而比直飞便宜。
"""

# %% tags=["solution"]
sides = (1, 3, 1)

# %% [markdown] tags=["en"]
r"""
## Summary

1. MDS needs only distances, and finds a map up to a shift, a turn and a mirror image.
2. Double centring the squared distances, (10.10), gives the inner products $\mathbf B$.
3. The eigendecomposition takes the square root of $\mathbf B$: each axis is an eigenvector times $\sqrt\lambda$.
4. Large eigenvalues are axes worth keeping; negative ones mean that no exact map exists.
5. On straight-line distances MDS casts a shadow: the best fit to the inner products, in which distances can only shrink. It unrolls nothing. The [next lesson](04_pca.ipynb) looks for that shadow directly.

## A model answer for the exam

**Optional.** "Derive MDS, and give its strengths and weaknesses", as you might write it.

**1.** We seek $\mathbf Z\in\mathbb R^{d'\times m}$ with $\lVert\boldsymbol z_i-\boldsymbol z_j\rVert=dist_{ij}$. Let $\mathbf B=\mathbf Z^{\mathrm T}\mathbf Z$. Then

(10.3)

**2.** A shift changes no distance, so take $\sum_i\boldsymbol z_i=\mathbf 0$. Every row and column of $\mathbf B$ then adds up to 0.

**3.** Average line 1 over $j$; over $i$ it is the same, with $b_{jj}$:

(10.7)

**4.** Average it over both:

(10.9)

**5.** Lines 3 and 4 give $b_{ii}+b_{jj}$. Put that into line 1:

(10.10)

**6.** $\mathbf B$ is symmetric, so $\mathbf B=\mathbf V\boldsymbol\Lambda\mathbf V^{\mathrm T}$, with orthonormal $\mathbf V$ and falling eigenvalues.

**7.** For Euclidean distances none is negative. Keep those that are not 0, and compare with $\mathbf B=\mathbf Z^{\mathrm T}\mathbf Z$:

(10.11)

**8.** To reduce the dimension, keep only the $d'$ largest:

(10.12)

**Strengths.** It needs only distances. It has a closed form, with no local minima, and the eigenvalues suggest $d'$.

**Weaknesses.** It holds an $m\times m$ matrix, and a full eigendecomposition costs $O(m^3)$. On Euclidean distances it is linear, the same as PCA. Other distances may give negative eigenvalues. It gives no projection for new samples.

## On your own numbers

**Optional.** The whole solution by hand, for any small table.

<span data-site="Here is a small example, worked in full by hand. The notebook does the same for any numbers that you give it.">Put in any small table of distances, from a textbook or an exam, and run the cell for the whole solution by hand.</span>
"""

# %% [markdown] tags=["zh"]
r"""
## 小结

1. MDS 只需要距离；得到的地图可以相差平移、旋转和翻转。
2. 对距离的平方做双中心化，即式 (10.10)，就得到内积矩阵 $\mathbf B$。
3. 特征值分解是在给 $\mathbf B$“开平方”：每根坐标轴都是一个特征向量乘以 $\sqrt\lambda$。
4. 大的特征值对应值得保留的轴；负的特征值说明不存在精确的地图。
5. 输入直线距离时，MDS 得到的是数据的影子：内积拟合得最好，距离则只会偏短。它不会展平任何东西。[下一课](04_pca.ipynb)直接去找这个影子。

## 考试怎么答

**选读。** “试推导 MDS，并说明其优缺点”的参考答案。

**1.** 求 $\mathbf Z\in\mathbb R^{d'\times m}$，使 $\lVert\boldsymbol z_i-\boldsymbol z_j\rVert=dist_{ij}$。令 $\mathbf B=\mathbf Z^{\mathrm T}\mathbf Z$，则

(10.3)

**2.** 平移不改变距离，不妨设 $\sum_i\boldsymbol z_i=\mathbf 0$，于是 $\mathbf B$ 的每行、每列之和都是 0。

**3.** 第 1 步的等式对 $j$ 取平均（对 $i$ 取平均同理，只是换成 $b_{jj}$）：

(10.7)

**4.** 对 $i$、$j$ 都取平均：

(10.9)

**5.** 由第 3、4 步解出 $b_{ii}+b_{jj}$，代回第 1 步：

(10.10)

**6.** $\mathbf B$ 对称，故有特征值分解 $\mathbf B=\mathbf V\boldsymbol\Lambda\mathbf V^{\mathrm T}$，其中 $\mathbf V$ 是正交矩阵，特征值从大到小排列。

**7.** 对欧氏距离，特征值都非负。保留非零的，与 $\mathbf B=\mathbf Z^{\mathrm T}\mathbf Z$ 比较得

(10.11)

**8.** 降维时只取最大的 $d'$ 个：

(10.12)

**优点：** 只需要距离；有闭式解，没有局部极小问题；可以根据特征值选择 $d'$。

**缺点：** 要存储 $m\times m$ 的矩阵，完整的特征值分解需要 $O(m^3)$ 的时间；对欧氏距离它是线性方法，结果与 PCA 相同；非欧氏距离可能产生负特征值；没有给出新样本的投影。

## 换成你自己的数

**选读。** 任给一张小的距离表，写出完整的手算过程。

<span data-site="下面是一个小例子的完整手算过程。在笔记本里，可以换成你自己的数。">把教材或试卷上任何一张小的距离表填进去，运行单元格，就能得到完整的手算过程。</span>
"""

# %%
my_distances = [[0, 6, 5], [6, 0, 5], [5, 5, 0]]
worked.mds(my_distances)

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
practise("03_mds")
