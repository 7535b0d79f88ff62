# %% [markdown] tags=["en"]
r"""
# What is manifold learning?

**Manifold learning flattens data that lie on a bent sheet, by trusting only the distances between neighbours.** Its first method, Isomap, adds up short hops to measure *along* the sheet, and hands those distances to MDS.

In about 45 minutes you will be able to

- say what a manifold and a geodesic are, and work Isomap by hand on five points;
- write it in NumPy, unroll a Swiss roll, and find how many dimensions a set of photographs has;
- recognise too few neighbours and too many, and place new samples.

This is section 10.5.1 of the book, and builds on [MDS](03_mds.ipynb). Click **▶ Run lesson** in the toolbar to wake the sliders (elsewhere, run all cells).
"""

# %% [markdown] tags=["zh"]
r"""
# 什么是流形学习？

**流形学习（manifold learning）只相信近邻之间的距离，靠它们把分布在弯曲曲面上的数据展平。** 第一个方法是等度量映射（Isomap）：把一小步一小步加起来，量出沿着曲面的距离，再交给 MDS。

学完这一课（约 45 分钟），你将能够：

- 说清楚什么是流形、什么是测地线，并在五个点上手算 Isomap；
- 用 NumPy 写出 Isomap，展平瑞士卷，看出一组照片究竟有几维；
- 认出近邻太少和太多的症状，并为新样本找到位置。

本课对应书中 10.5.1 节，要用到 [MDS](03_mds.ipynb)。先点工具栏上的 **▶ 运行本课**，滑块才能拖动（在其他环境中，运行所有单元格即可）。
"""

# %% tags=["setup"]
import numpy as np
from scipy.spatial.distance import cdist

from zhou_ch10 import start_lesson
from zhou_ch10.explorers import isomap as explore
from zhou_ch10.language import tr
from zhou_ch10.study import check, check_at_most, check_up_to_sign, grade

start_lesson(tr("en", "zh"))

# %% [markdown] tags=["en"]
r"""
## Five houses round a bay

Five houses stand on the shore of a bay, at $(0,5)$, $(0,0)$, $(4,0)$, $(6,0)$ and $(6,5)$. How far is it from the first to the last? A gull says 6 km. The postman says $5+4+2+5=16$ km.
"""

# %% [markdown] tags=["zh"]
r"""
## 海湾边的五户人家

五户人家沿着海湾住，坐标依次是 $(0,5)$、$(0,0)$、$(4,0)$、$(6,0)$、$(6,5)$。从第一户到最后一户有多远？海鸥说 6 公里，邮递员说 $5+4+2+5=16$ 公里。
"""

# %%
houses = np.array([[0, 5], [0, 0], [4, 0], [6, 0], [6, 5]])  # a row each || 每行一户
explore.bay()

# %% [markdown] tags=["en"]
r"""
The postman needs only **one** number for each house: 0, 5, 9, 11 or 16 km along the shore. The shore bends through two dimensions, but has only one of its own. That gives us the lesson's two words.

- A **manifold** is a shape that looks flat from close up, however it bends as a whole. A small piece of the shore looks like a line; a small piece of the Earth looks like a plane.
- A **geodesic** is the shortest route that *stays on* the manifold. Its length is the geodesic distance: the postman's 16, not the gull's 6.

The difficulty is that data come with no shore drawn in. We have only the points. But suppose that each house is joined to the one nearest to it: 1 to 2, 2 to 3, 3 and 4 to each other, 5 to 4. Check this on the picture. The shore road appears by itself.

## Measuring along a sheet

The same works one dimension up. A *Swiss roll* is a rectangle rolled up in three dimensions. We scatter 1,000 samples on it, and join each to its $k$ nearest. The colour shows how far along the rectangle a sample lies; no method is ever told it.
"""

# %% [markdown] tags=["zh"]
r"""
在邮递员看来，每户人家只需要**一个**数：沿岸 0、5、9、11、16 公里处。海岸线在二维平面里拐来拐去，它自己却只有一维。本课的两个关键词就在这里：

- **流形**（manifold）：不管整体怎么弯，凑近了看总是平的。一小段海岸像直线，一小块地面像平面。书中说的“局部与欧氏空间同胚”，直观上就是这个意思。
- **测地线**（geodesic）：**不离开**流形的最短路线，它的长度叫测地线距离。也就是邮递员的 16，而不是海鸥的 6。

难就难在，数据里并没有画出海岸线，我们手里只有一些点。不过，试着把每户人家和离它最近的一户连起来：1 连 2，2 连 3，3 和 4 互连，5 连 4。对着图看一看，沿岸的那条路自己就出来了。

## 沿着曲面量距离

再高一维也是一样。把一个长方形在三维空间中卷起来，就是**瑞士卷**（Swiss roll）。我们在上面撒 1000 个样本，把每个样本和最近的 $k$ 个连起来。颜色表示样本沿长边的位置，只给我们看，算法并不知道。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Two points lie on neighbouring layers of a rolled-up sheet. If we may only hop from a sample to one of its 10 nearest, will the shortest route be closer in length to the straight line, or to the geodesic?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 两个点位于纸卷相邻的两层上。如果每一步只许跳到最近的 10 个样本之一，最短路线的长度会更接近直线距离，还是更接近测地线距离？
"""

# %%
explore.Geodesic()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- The straight line (black) is a quarter as long as the geodesic (blue). The path (red) is within 3% of the geodesic, although it was found without knowing the sheet.
- Click any two points, in either picture, and drag the roll to turn it. For points that are *close together* on the sheet, the straight line is already right.
- With $k=4$ the path zigzags and is too long. With $k=25$ it finds a hop to the next layer, and is far too short.

## From points to a map

A *graph* is just points, and *edges* that join some pairs of them. Isomap builds one (steps 1 to 3), measures along it (step 4), and draws the map (step 5):

$$\text{samples }\mathbf X\quad\longrightarrow\quad\text{graph }\mathbf G\quad\longrightarrow\quad\text{shortest paths }\mathbf D\quad\longrightarrow\quad\text{coordinates }\mathbf Z$$

| Symbol | Meaning | Shape |
|---|---|---|
| $m$, $d$, $d'$ | the number of samples, of features, and of dimensions in the map | |
| $k$ | how many neighbours each sample chooses | |
| $\mathbf G$ | the graph: $g_{ij}$ is the length of the edge from $i$ to $j$, or $\infty$ if there is none | $m\times m$ |
| $\mathbf D$ | $dist_{ij}$ is the length of the shortest path from $i$ to $j$ | $m\times m$ |

In this lesson's code each sample is a **row**.

### Step 1. Short hops can be trusted

Why should straight hops measure a curve? Try half a circle of radius 1, whose length is $\pi$. Cut it into $n$ equal arcs, and replace each by a straight hop.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 直线（黑色）的长度只有测地线（蓝色）的四分之一。路径（红色）与测地线只差 3%，而找这条路时我们并不知道曲面长什么样。
- 在任意一幅图上点选两个点试试，左图还可以拖着转。两点在曲面上**很近**时，直线距离本来就是对的。
- $k=4$ 时，路径曲曲折折，偏长；$k=25$ 时，它一步跳到了另一层，又短得离谱。

## 从样本到地图

所谓**图**（graph），就是一些点，再加上把其中某些点连起来的**边**。Isomap 先建图（第 1 至 3 步），再沿着图量距离（第 4 步），最后画出地图（第 5 步）：

$$\text{样本 }\mathbf X\quad\longrightarrow\quad\text{近邻图 }\mathbf G\quad\longrightarrow\quad\text{最短路径 }\mathbf D\quad\longrightarrow\quad\text{坐标 }\mathbf Z$$

| 符号 | 含义 | 形状 |
|---|---|---|
| $m$，$d$，$d'$ | 样本数，属性数，降维后的维数 | |
| $k$ | 每个样本选几个近邻 | |
| $\mathbf G$ | 近邻连接图：$g_{ij}$ 是从 $i$ 到 $j$ 的边长，没有边就记为 $\infty$ | $m\times m$ |
| $\mathbf D$ | $dist_{ij}$ 是从 $i$ 到 $j$ 的最短路径长度 | $m\times m$ |

本课的代码里，每**行**是一个样本。

### 第 1 步：小步子是可信的

每一步走的都是直线，凭什么能量出曲线的长度？拿半径为 1 的半圆试一试，它的长度是 $\pi$。把它等分成 $n$ 段，每段圆弧都换成直线。
"""

# %%
for n in [1, 2, 4, 8, 16]:
    angles = np.linspace(0, np.pi, n + 1)
    points = np.column_stack([np.cos(angles), np.sin(angles)])
    hop = np.linalg.norm(points[1] - points[0])  # all n are equal || n 段都一样长
    print(f"n = {n:2}  ", tr("total:", "总长："), f"{n * hop:.3f}", end="   ")
    print(tr("short of π by:", "比 π 少："), f"{np.pi - n * hop:.3f}")

# %% [markdown] tags=["en"]
r"""
Each time the hops are halved, the shortfall drops to about a quarter. A bend hardly shows over a short distance, so **with samples dense enough, a chain of hops is as good as the curve.**

### Step 2. Keep only the short hops

Write $Q_i$ for the numbers of the $k$ samples nearest to $\boldsymbol x_i$, not counting itself. Keep those distances, and forbid the others by making them infinite:

$$g_{ij}=\begin{cases}\lVert\boldsymbol x_i-\boldsymbol x_j\rVert&j\in Q_i\text{ or }j=i\\\infty&\text{otherwise}\end{cases}$$
"""

# %% [markdown] tags=["zh"]
r"""
步子每缩小一半，差额就降到大约四分之一。距离一短，弯曲就几乎看不出来，所以**只要样本够密，一串小步就足以代替曲线。**

### 第 2 步：只留下小步子

把离 $\boldsymbol x_i$ 最近的 $k$ 个样本（不算它自己）的下标记作 $Q_i$。到它们的距离保留，其余的设为无穷大，也就是禁止通行：

$$g_{ij}=\begin{cases}\lVert\boldsymbol x_i-\boldsymbol x_j\rVert&j\in Q_i\text{ 或 }j=i\\\infty&\text{其他}\end{cases}$$
"""


# %%
def keep_nearest(X, k):
    straight = cdist(X, X)  # every straight-line distance || 两两之间的直线距离
    G = np.full(straight.shape, np.inf)
    for i in range(len(X)):
        # The nearest of all is the sample itself, so take k + 1. || 离得最近的是样本自己，所以取 k + 1 个。
        nearest = np.argsort(straight[i])[: k + 1]
        G[i, nearest] = straight[i, nearest]
    return G


print(keep_nearest(houses, 1))

# %% [markdown] tags=["en"]
r"""
### Step 3. Make every edge two-way

This table is not symmetric. House 1 chose house 2, so $g_{12}=5$; but house 2 chose house 3, so $g_{21}=\infty$. **Being a neighbour is not mutual.** As it stands, nobody could ever reach house 1.

A distance must be the same in both directions, so keep an edge if *either* end chose it. The book's algorithm (figure 10.8) leaves this move unsaid. Any length is less than $\infty$, so a minimum does it:

$$g_{ij}\leftarrow\min(g_{ij},\,g_{ji})$$

The arrow means "is replaced by". For houses 1 and 2, both entries become $\min(5,\infty)=5$.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 3 步：把每条边改成双向

这张表不对称。1 号选了 2 号，所以 $g_{12}=5$；2 号选的却是 3 号，所以 $g_{21}=\infty$。**你是我的近邻，我未必是你的近邻。** 照这张表，谁也到不了 1 号家。

距离应当来回一样，所以只要**有一方**选了对方，就保留这条边。书中的算法（图 10.8）没有明说这一步。任何长度都比 $\infty$ 小，取最小值就行了：

$$g_{ij}\leftarrow\min(g_{ij},\,g_{ji})$$

箭头表示“更新为”。对 1 号和 2 号来说，两个元素都变成 $\min(5,\infty)=5$。
"""

# %%
chosen = keep_nearest(houses, 1)
G = np.minimum(chosen, chosen.T)
print(G)
check(tr("House 2 can now reach house 1", "2 号现在到得了 1 号"), G[1, 0], 5)

# %% [markdown] tags=["en"]
r"""
### Step 4. Find the shortest paths

Start with $\mathbf D=\mathbf G$: direct edges only. Pick a sample $l$, and ask of every pair, "is it shorter by way of $l$?"

$$dist_{ij}\leftarrow\min\big(dist_{ij},\;dist_{il}+dist_{lj}\big)$$

Do this for $l=1,2,\dots,m$ in turn. This is **Floyd's algorithm**. For the houses, going via 2 gives $dist_{13}=5+4=9$; then via 3 gives $dist_{14}=9+2=11$; then via 4 gives $dist_{15}=11+5=16$.

Why is one round for each $l$ enough? Look at the last sum, which goes via 4. Its first part, 11, is itself a route via 2 and 3, found in earlier rounds. Each round builds on all those before it, so after round $l$ the table holds the best routes that stop only at samples $1$ to $l$. After round $m$, every stop is allowed.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 4 步：求最短路径

先令 $\mathbf D=\mathbf G$，这时只有直达的边。挑一个样本 $l$，对每一对样本都问一句：“经过 $l$ 会不会更近？”

$$dist_{ij}\leftarrow\min\big(dist_{ij},\;dist_{il}+dist_{lj}\big)$$

让 $l=1,2,\dots,m$ 各来一轮，这就是 **Floyd 算法**。看五户人家：经过 2 号，得 $dist_{13}=5+4=9$；再经过 3 号，得 $dist_{14}=9+2=11$；再经过 4 号，得 $dist_{15}=11+5=16$。

为什么每个 $l$ 只要一轮？看最后那个经过 4 号的算式：其中的 11 本身就是一条经过 2 号、3 号的路，前几轮已经求好了。每一轮都接着用前面各轮的结果，所以第 $l$ 轮过后，表里是“只许在 $1$ 至 $l$ 号中转”的最短路。第 $m$ 轮过后，在哪里中转都可以了。
"""


# %%
def floyd(D):
    for via in range(len(D)):
        # Entry (i, j) is D[i, via] + D[via, j], for all pairs at once. || 一次算出所有的 D[i, via] + D[via, j]，放在 (i, j) 处。
        detour = np.add.outer(D[:, via], D[via, :])
        D = np.minimum(D, detour)
    return D


print(floyd(G))


# %% [markdown] tags=["en"]
r"""
The first row is the postman's. The book also names Dijkstra's algorithm, which finds the same paths another way, and is quicker on a graph with few edges. We compare with SciPy's version on something harder: eight points of a coil, in shuffled order. And no path should ever beat the straight line.
"""

# %% [markdown] tags=["zh"]
r"""
第一行正是邮递员量出的里程。书中还提到 Dijkstra 算法，它用另一种办法求同样的最短路径，边少的时候更快。SciPy 里有现成的，我们换个难一点的例子来对照：螺旋线上的八个点，顺序是打乱的。另外，任何路径都不该比直线还短。
"""

# %%
from scipy.sparse.csgraph import dijkstra

t = np.array([0, 5.6, 1.8, 3.5, 0.5, 4.5, 2.6, 1.1])
coil = np.column_stack([5 + 3 * np.cos(t), 7 + 3 * np.sin(t), 2 + t])  # m × d = 8 × 3
chosen = keep_nearest(coil, 2)
G = np.minimum(chosen, chosen.T)
D = floyd(G)
check(tr("Floyd agrees with Dijkstra", "Floyd 与 Dijkstra 结果一致"), D, dijkstra(G))
check_at_most(tr("Straight line ≤ path", "直线 ≤ 路径"), cdist(coil, coil), D)

# %% [markdown] tags=["en"]
r"""
### Step 5. Hand the table to MDS

[MDS](03_mds.ipynb) finds points whose *straight-line* distances match a table. Our table holds distances *along* the manifold. The only way to match them is to lay the manifold out straight. Nothing in MDS changes: (10.10) turns the squared distances into inner products, and (10.12) makes coordinates from the [eigenvectors](A_maths.ipynb#Eigenvectors-of-a-symmetric-matrix) with the largest eigenvalues.

For the houses we should get the postman's numbers, less their mean of 8.2.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 5 步：把距离表交给 MDS

[MDS](03_mds.ipynb) 要找一组点，使它们的**直线**距离与表吻合。而我们这张表里是**沿着流形**的距离，想要吻合，就只能把流形摊平。MDS 本身一点不用改：先按式 (10.10) 把距离的平方变成内积，再按式 (10.12) 取特征值最大的几个[特征向量](A_maths.ipynb#对称矩阵的特征向量)，得到坐标。

对五户人家来说，结果应当就是邮递员的那五个数，减去它们的均值 8.2。
"""

# %%
from zhou_ch10.methods.mds import classical_mds


def textbook_isomap(X, k, n_components):
    G = keep_nearest(X, k)
    D = floyd(np.minimum(G, G.T))
    return classical_mds(D, n_components)


along = np.array([[0], [5], [9], [11], [16]])
found = textbook_isomap(houses, 1, 1)
check_up_to_sign(tr("The shore, pulled straight", "海岸被拉直了"), found, along - along.mean())

# %% [markdown] tags=["en"]
r"""
## The whole method, a step at a time

That short function is the book's figure 10.8. Here are the houses going through it.
"""

# %% [markdown] tags=["zh"]
r"""
## 把全过程走一遍

这个短短的函数就是书中的图 10.8。下面看五户人家怎样一步步走完全程。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Five houses stand in a U round a bay. Joining each to its nearest neighbour lets Isomap pull the shore straight. Will two neighbours each do better?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 五户人家绕着海湾排成 U 形。每户只连最近的一户，Isomap 就能把海岸拉直。每户连两户，效果会更好吗？
"""

# %%
explore.Steps()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Move the *Stage* slider to the right, and watch each $\infty$ give way to a sum of hops.
- With $k=2$, house 1 chooses house 5, across the water. Their distance drops from 16 to 6, and the map stays bent.
- With $k=4$ every pair has a direct edge. We get the bay back unchanged: **with all samples as neighbours, Isomap is plain MDS.**

Our function should agree with this course's `Isomap` and with scikit-learn's, up to the direction of each axis. We try it on a sheet bent into an S.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 把“阶段”滑块往右拖，看一个个 $\infty$ 怎样被几步之和取代。
- $k=2$ 时，1 号隔着海选中了 5 号，两家的距离从 16 跌到 6，结果仍是弯的。
- $k=4$ 时，每两户都有直达的边，得到的就是原来的海湾：**把所有样本都当作近邻，Isomap 就退化成了 MDS。**

我们写的函数应当与本课程的 `Isomap` 以及 scikit-learn 的结果一致，至多某根轴的方向相反。用一张弯成 S 形的曲面来试试。
"""

# %%
from sklearn import manifold

from zhou_ch10 import Isomap
from zhou_ch10.data.shapes import s_curve, swiss_roll

X = s_curve(400).X
ours = textbook_isomap(X, 10, 2)
check_up_to_sign("zhou_ch10", Isomap(n_neighbors=10).fit_transform(X), ours)
check_up_to_sign("scikit-learn", manifold.Isomap(n_neighbors=10).fit_transform(X), ours)

# %% [markdown] tags=["en"]
r"""
## How many neighbours?

Everything rests on the graph, and there are two ways to build it: join each sample to its $k$ nearest, or to all within a radius $\epsilon$. Either can go wrong in two ways. Too small a neighbourhood leaves the graph in pieces, a **disconnection**. Too large a one joins samples that are far apart on the sheet, a **short circuit**.

We made these sheets ourselves, so we can mark the short circuits, and measure the *distance error* of lesson 3 against the true flat sheet. (For speed, the sliders use *landmarks*, explained below. The maps look the same as the exact ones.)
"""

# %% [markdown] tags=["zh"]
r"""
## 近邻取多少？

成败全在近邻图。建图有两种办法：连接最近的 $k$ 个样本，或者连接半径 $\epsilon$ 以内的所有样本。不论哪种，都可能出两种毛病：邻域太小，图会碎成几块，叫**断路**；邻域太大，曲面上相距很远的样本被连在一起，叫**短路**。

这些曲面是我们自己造的，所以能标出哪些边短路了，也能以真实的平面为准，算出第 3 课用过的**距离误差**。（为了让滑块拖起来不卡，交互图用了后文介绍的“地标点”来加速，结果与精确算法看不出差别。）
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Suppose that the graph of a Swiss roll has 10,000 edges. If just one of them jumps between layers, how much of the map is spoiled?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 假设瑞士卷的近邻图有一万条边。如果其中只有一条跳到了另一层，降维结果会坏掉多少？
"""

# %%
explore.Neighbours()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- At $k=3$ there are 4 pieces. The distance between pieces is $\infty$, and there is no map at all.
- At $k=4$ the map is full of holes: paths must go round every gap in the graph, which makes the gaps look wider. More neighbours straighten the paths, and by $k=17$ the error is 1.5%.
- At $k=18$ there is **one** short circuit, and the error is 33%. Every path that can use the shortcut does, so one edge bends the whole map.
- The radius fails in the same two ways. The S has more room between its layers, and is still fine at $k=30$: the right $k$ depends on the data.

With real data nobody paints the bad edges red. Raise $k$ gradually, and suspect a short circuit when the map suddenly folds. If the graph is in pieces, `Isomap` says so, and names the smallest $k$ that joins them. [The book's exercise 10.8](B_book_exercises.ipynb) looks for a cure.

## How many dimensions?

We knew that the sheet had two dimensions. To find that out from the data, ask for $d'=1,2,3,\dots$ and see how well each map keeps the table $\mathbf D$:

$$\text{residual variance}=1-r^2$$

Each pair of samples has two numbers: its path length, and its distance in the map. Imagine plotting one against the other, a dot for each pair. The *correlation* $r$ says how nearly the dots lie on a rising line. A perfect map has $r=1$, and so a residual variance of 0. We try the S again.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- $k=3$ 时，图断成 4 块。块与块之间的距离是 $\infty$，根本无法降维。
- $k=4$ 时，结果满是窟窿：图上每有一处空隙，路径就得绕行，空隙便显得更宽。近邻多一些，路径就直一些，到 $k=17$ 时误差只有 1.5%。
- $k=18$ 时出现了**一条**短路，误差立刻变成 33%。凡是能抄这条近道的路径都会去抄，所以一条边就把整幅地图拽弯了。
- 改用半径，同样会断路和短路。S 形曲面的层间距更大，$k=30$ 也没事：$k$ 取多少合适，要看数据。

真实数据里可没人替你把坏边涂红。不妨把 $k$ 从小往大试，结果突然卷了起来，多半就是短路了。如果图断开了，`Isomap` 会报错，并告诉你 $k$ 至少取多少才能连通。怎样补救，见[书中习题 10.8](B_book_exercises.ipynb)。

## 数据有几维？

曲面是二维的，这是我们事先知道的。要从数据里看出来，可以依次取 $d'=1,2,3,\dots$，看降维结果把距离表 $\mathbf D$ 保持得怎样，指标是残差方差（residual variance）：

$$\text{残差方差}=1-r^2$$

每对样本都有两个数：路径长度和降维后的距离。设想以它们为横、纵坐标，每对样本画一个点。**相关系数** $r$ 衡量这些点有多接近一条上升的直线。距离完全保持时 $r=1$，残差方差就是 0。仍用那张 S 形曲面来试。
"""

# %%
model = Isomap(n_neighbors=10, n_components=4).fit(X)
pairs = np.triu_indices(len(X), 1)  # each pair i < j, once || 每对 i < j 只取一次
paths = model.dist_matrix_[pairs]
for n in [1, 2, 3, 4]:
    Z = model.embedding_[:, :n]  # the first n axes || 前 n 根轴
    r = np.corrcoef(paths, cdist(Z, Z)[pairs])[0, 1]
    print(f"d′ = {n}   1 − r² = {1 - r**2:.4f}")

# %% [markdown] tags=["en"]
r"""
The second dimension removes nearly all that the first left, and further ones add little. **Look for the elbow**, where the fall stops. The first number is small already because this sheet is a long, narrow strip.

Now for something that is not a sheet of paper. A photograph of $64\times64$ pixels is one point in 4,096 dimensions. Turn it a little, and the point moves a little. We give Isomap 144 such photographs, as rows of pixels, with no angles attached.
"""

# %% [markdown] tags=["zh"]
r"""
第一维剩下的残差，几乎全被第二维消掉了，再加维数也没多大用处。**要找的就是这个拐点**：从哪里起不再明显下降。第一个数本来就不大，因为这张曲面又长又窄。

再来看一个不是纸片的例子。一张 $64\times64$ 像素的照片，是 4096 维空间中的一个点。照片转一点，这个点就挪一点。我们把 144 张这样的照片交给 Isomap，每张只是一行像素，不附带任何角度信息。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** A photograph is turned through 360° in small steps, and each step is a sample of 4,096 pixels. What shape do the samples make? How many dimensions does its map need?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 把一张照片一点点转过 360°，每转一点就得到一个 4096 维的样本。这些样本排成什么形状？画出它需要几维？
"""

# %%
explore.Photographs()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- The photographs form a ring, in order of angle. Click on the ring to see each one. Isomap has found the one thing that varies among 4,096 numbers.
- Half a turn needs one dimension, and sliding the cat two ways needs two. **The dimension of the manifold is the number of things that can change**, not the number of pixels.
- The full turn is one-dimensional too, yet its elbow is at 2: a loop cannot be laid on a line without cutting it.
- MDS (grey), trying to keep the straight-line distances, needs many more dimensions for the turning cat.

*Photograph: Stefan van der Walt, CC0, from scikit-image.*

## New samples

Isomap gives coordinates to the samples that it saw, but no formula for others. The book suggests a stopgap: train a regression from $\boldsymbol x$ to $\boldsymbol z$. We can also just repeat the steps for the newcomer, leaving the map as it is. Build a new house at $(0,7)$.

**Its paths.** It hops to one of its $k$ nearest and goes on by the paths that we know, taking whichever total is least. Here $k=1$: it is 2 km to house 1, so add 2 to the postman's numbers. Its distances $\delta_j$ to the five houses are $2,7,11,13,18$.

**Its inner products.** Treat these as one more row of the table, and use (10.10): square, take off the mean of the row and of the column, and add back the grand mean. The last two, $dist_{\cdot j}^2$ and $dist_{\cdot\cdot}^2$, come from the old table of squares.

$$b_j=-\frac12\Big(\delta_j^2-\frac1m\sum_{l=1}^m\delta_l^2-dist_{\cdot j}^2+dist_{\cdot\cdot}^2\Big)$$
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 照片按角度的顺序排成了一个圆环，点击圆环可以看到对应的那一张。4096 个数背后真正在变的只有一样东西，Isomap 把它找了出来。
- 转半圈只需要一维，上下左右平移则需要两维。**流形的维数是“有几样东西可以变”**，与像素有多少无关。
- 转一整圈其实也是一维的，拐点却在 2：圆环不剪开，就没法摆到一条直线上。
- MDS（灰色）要保持的是直线距离，对付旋转的照片，需要的维数多得多。

*照片由 Stefan van der Walt 拍摄（CC0），取自 scikit-image。*

## 新样本怎么办

Isomap 只给见过的样本算出了坐标，并没有留下一个公式。书中给了个权宜之计：训练一个从 $\boldsymbol x$ 到 $\boldsymbol z$ 的回归模型。其实也可以保持原来的地图不动，让新样本把那几步再走一遍。假设 $(0,7)$ 处新盖了一户。

**先求路径。** 它先跳到自己的 $k$ 个近邻之一，再沿已知的最短路径走，哪种走法总长最短就取哪种。这里 $k=1$，到 1 号家是 2 公里，给邮递员的里程各加上 2 即可：它到五户人家的距离 $\delta_j$ 依次是 $2,7,11,13,18$。

**再求内积。** 把这些距离看成表里新添的一行，套用式 (10.10)：先平方，减去行均值和列均值，再加回总均值。列均值 $dist_{\cdot j}^2$ 和总均值 $dist_{\cdot\cdot}^2$ 仍取自原来那张距离平方表。

$$b_j=-\frac12\Big(\delta_j^2-\frac1m\sum_{l=1}^m\delta_l^2-dist_{\cdot j}^2+dist_{\cdot\cdot}^2\Big)$$
"""

# %%
shore = Isomap(n_neighbors=1, n_components=1).fit(houses)
D2 = shore.dist_matrix_**2
delta2 = np.array([2, 7, 11, 13, 18]) ** 2
b = -0.5 * (delta2 - delta2.mean() - D2.mean(axis=0) + D2.mean())
print("b =", b.round(2))

# %% [markdown] tags=["en"]
r"""
**Its coordinates.** $b_j$ should be the inner product of house $j$'s place $\boldsymbol z_j$ with the new place $\boldsymbol z$. On a line that is a plain product. House 1 is at $-8.2$, so $-8.2\,z=83.64$ and $z=-10.2$: just 2 km beyond it.

In general there are $m$ such equations, $\boldsymbol z_j^{\mathrm T}\boldsymbol z=b_j$. Make the old places the columns of $\mathbf Z$ ($d'\times m$), stack the equations, and multiply on the left by $\mathbf Z$:

$$\mathbf Z^{\mathrm T}\boldsymbol z=\boldsymbol b\qquad\Longrightarrow\qquad\mathbf Z\mathbf Z^{\mathrm T}\boldsymbol z=\mathbf Z\boldsymbol b$$

$\mathbf Z\mathbf Z^{\mathrm T}$ holds the inner products of the rows of $\mathbf Z$. By (10.12) those rows are [orthonormal](A_maths.ipynb#Orthonormal-bases) eigenvectors, each times its $\sqrt\lambda$. So a row with itself gives $\lambda$, and with another row 0. That is the diagonal matrix $\boldsymbol\Lambda$ of eigenvalues, and to undo it we just divide each entry by its $\lambda$:

$$\boldsymbol z=\boldsymbol\Lambda^{-1}\mathbf Z\boldsymbol b$$
"""

# %% [markdown] tags=["zh"]
r"""
**最后求坐标。** $b_j$ 应当等于第 $j$ 户的坐标 $\boldsymbol z_j$ 与新坐标 $\boldsymbol z$ 的内积。在一条直线上，内积就是普通的乘积。1 号家在 $-8.2$ 处，由 $-8.2\,z=83.64$ 得 $z=-10.2$，正好比它再往外 2 公里。

一般地，这样的方程 $\boldsymbol z_j^{\mathrm T}\boldsymbol z=b_j$ 共有 $m$ 个。把原有的坐标按列排成 $\mathbf Z$（$d'\times m$），将这些方程合写成一个，再两边左乘 $\mathbf Z$：

$$\mathbf Z^{\mathrm T}\boldsymbol z=\boldsymbol b\qquad\Longrightarrow\qquad\mathbf Z\mathbf Z^{\mathrm T}\boldsymbol z=\mathbf Z\boldsymbol b$$

$\mathbf Z\mathbf Z^{\mathrm T}$ 的元素是 $\mathbf Z$ 的各行两两的内积。由式 (10.12)，这些行是[标准正交](A_maths.ipynb#标准正交基)的特征向量乘以各自的 $\sqrt\lambda$，所以一行与自己的内积是 $\lambda$，与别的行是 0。这正是特征值组成的对角矩阵 $\boldsymbol\Lambda$。要消去它，把每个分量除以对应的 $\lambda$ 即可：

$$\boldsymbol z=\boldsymbol\Lambda^{-1}\mathbf Z\boldsymbol b$$
"""

# %%
Z = np.array([[-8.2, -3.2, 0.8, 2.8, 7.8]])  # the map of step 5, d′ × m || 第 5 步的结果，d′ × m
z = Z @ b / shore.eigenvalues_
check(tr("2 km beyond house 1", "比 1 号家再往外 2 公里"), z, -8.2 - 2)
placed = shore.transform([[0, 7]])
check_up_to_sign(tr("transform does the same", "transform 做的正是这件事"), placed, [z])

# %% [markdown] tags=["en"]
r"""
## Many samples: landmarks

The table $\mathbf D$ has $m^2$ entries, which soon becomes too many. But we have just placed a sample from its distances to only a few others. So choose a few well-spread samples as **landmarks**, find the paths from those alone, and run MDS on the landmarks. Then place everyone else as a new sample. The table shrinks from $m\times m$ to $m\times$ the number of landmarks, and grows only in step with $m$.
"""

# %% [markdown] tags=["zh"]
r"""
## 样本很多时：地标点

距离表 $\mathbf D$ 有 $m^2$ 个元素，样本一多就存不下了。可是刚才我们看到，只凭到少数几个点的距离，就能给一个样本定位。那么不妨挑出少量分散的样本作为**地标点**（landmark），只求从它们出发的最短路径，只对它们做 MDS，其余样本统统当作新样本来安放。这样，距离表就从 $m$ 行 $m$ 列变成了每个地标点一列，大小只与 $m$ 成正比。
"""

# %%
roll = swiss_roll(20_000)
quick = Isomap(n_neighbors=10, n_landmarks=30).fit(roll.X)
full = 8 * 20_000**2  # 8 bytes for each entry || 每个元素占 8 字节
print(tr("Full table:", "完整的距离表："), f"{full / 1e6:.0f} MB")
print(tr("With landmarks:", "只用地标点："), f"{quick.dist_matrix_.nbytes / 1e6:.1f} MB")
explore.flat_map(quick.embedding_, roll.flat, quick.landmarks_)

# %% [markdown] tags=["en"]
r"""
## How it fails

To avoid both short circuits and disconnections, the gaps between samples must be much smaller than the gaps between layers. On a manifold of many dimensions that takes a huge number of samples, as [lesson 2](02_curse.ipynb) showed.

Two other failures are cured by no number of samples. Step 5 assumed that the manifold can be laid flat without stretching, which is true of rolled paper but not of an orange's peel. It also assumed that every shortest path then becomes a straight line.
"""

# %% [markdown] tags=["zh"]
r"""
## 它在哪里失灵

要想既不短路也不断路，样本之间的空隙必须远小于层与层之间的空隙。流形自身的维数一高，这就需要极多的样本，[第 2 课](02_curse.ipynb)已经算过这笔账。

还有两种失灵，样本再多也治不好。第 5 步其实作了两个假定。一是流形不用拉伸就能摊平：卷起的纸可以，橘子皮就不行。二是摊平以后，每条最短路径都成了直线。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Cut a window in a sheet, roll it up, and let Isomap unroll it. Does the window come back the same size, smaller, or larger?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 在纸上开一扇窗，卷起来，再让 Isomap 展平。窗口会保持原样、变小，还是变大？
"""

# %%
explore.Window()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- The window swells, and the longer it is, the more it swells.
- Paths have to go round it. MDS takes their lengths for straight-line distances, and pushes the two sides apart to match.

The trouble lies in the long distances. Could we do without them, and use only what each sample sees close by? That is [locally linear embedding](07_lle.ipynb).

## Exercises

Replace each `...` and press **Shift+Enter**. A wrong answer tells you what went wrong.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 窗口被撑大了，而且窗口越长，撑得越厉害。
- 路径必须绕着窗口走。MDS 把绕行的路程当成了直线距离，只好把窗口两侧推开。

问题出在那些长距离上。能不能干脆不用它们，只用每个样本身边的信息？这就是[局部线性嵌入](07_lle.ipynb)。

## 练习

把 `...` 换成你的答案，再按 **Shift+Enter**。答错了，它会告诉你错在哪里。
"""

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 1. By hand

Four points are $A=(0,0)$, $B=(0,3)$, $C=(4,3)$ and $D=(8,0)$. Two points are joined if they are within $\epsilon=5.5$ of each other. What distance from $A$ to $D$ does Isomap give to MDS?
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 1：手算

有四个点 $A=(0,0)$、$B=(0,3)$、$C=(4,3)$、$D=(8,0)$，距离不超过 $\epsilon=5.5$ 的两点相连。Isomap 交给 MDS 的 $A$、$D$ 之间的距离是多少？
"""

# %% tags=["exercise"]
a_to_d = ...

grade("isomap.detour", a_to_d)

# %% [markdown] tags=["en", "hint"]
r"""
Work out all six straight-line distances, and cross out those above 5.5.

Four edges remain. There are two routes from $A$ to $D$.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
先算出全部六个直线距离，划掉大于 5.5 的。

剩下四条边。从 $A$ 到 $D$ 有两条路可走。
"""

# %% [markdown] tags=["en", "solution"]
r"""
The edges are $AB=3$, $BC=4$, $AC=5$ and $CD=5$. Going by $B$ and $C$ takes 12; going by $C$ alone takes 10.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
四条边是 $AB=3$、$BC=4$、$AC=5$、$CD=5$。经过 $B$ 和 $C$ 要走 12，只经过 $C$ 则是 10。
"""

# %% tags=["solution"]
a_to_d = 5 + 5

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 2. Predict

Isomap is run on a Swiss roll of 1,000 samples with $k=999$ and $d'=2$. Is the map the `"flat"` sheet, a `"shadow"` of the roll with its layers overlapping, or a single `"point"`?
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 2：预测

对 1000 个样本的瑞士卷运行 Isomap，取 $k=999$、$d'=2$。结果是展平的纸（`"flat"`）、各层叠在一起的影子（`"shadow"`），还是缩成一个点（`"point"`）？
"""

# %% tags=["exercise"]
outcome = ...

grade("isomap.everyone", outcome)

# %% [markdown] tags=["en", "hint"]
r"""
Which pairs of samples have an edge?

Can a path with stops be shorter than a direct, straight edge?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
哪些样本之间有边？

中转的路径，可能比直达的边还短吗？
"""

# %% [markdown] tags=["en", "solution"]
r"""
Every pair is joined, so every shortest path is the straight line. MDS on straight-line distances is PCA.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
每两个样本都直接相连，最短路径全是直线。对直线距离做 MDS，就是 PCA。
"""

# %% tags=["solution"]
outcome = "shadow"

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 3. Write it

Without looking back, build Isomap's $k$-neighbour graph for the rows of `X`, ready for a search for shortest paths. Return an $m\times m$ array with each edge's length, `np.inf` where there is no edge, and 0 on the diagonal.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 3：写函数

不看前面的代码，为 `X`（每行一个样本）建立 Isomap 的 $k$ 近邻图，使它可以直接用来求最短路径。返回 $m\times m$ 的数组：有边处填边长，无边处填 `np.inf`，对角线为 0。
"""


# %% tags=["exercise"]
def my_graph(X, k):
    return ...


grade("isomap.graph", my_graph)

# %% [markdown] tags=["en", "hint"]
r"""
Start from all the distances: `np.linalg.norm(X[:, None] - X, axis=2)`.

Which sample comes first when you sort a row? And if $i$ chooses $j$, can one walk from $j$ to $i$?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
先算出全部距离：`np.linalg.norm(X[:, None] - X, axis=2)`。

把一行排序后，排在最前面的是谁？如果 $i$ 选了 $j$，能从 $j$ 走到 $i$ 吗？
"""

# %% [markdown] tags=["en", "solution"]
r"""
The first $k+1$ places of a sorted row are the sample itself, which gives the diagonal its 0, and its $k$ neighbours. Write each edge in both directions.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
每行排序后的前 $k+1$ 位，是样本自己（正好给出对角线上的 0）和它的 $k$ 个近邻。每条边两个方向都要填。
"""


# %% tags=["solution"]
def my_graph(X, k):
    straight = np.linalg.norm(X[:, None] - X, axis=2)
    G = np.full(straight.shape, np.inf)
    for i, row in enumerate(straight):
        nearest = np.argsort(row)[: k + 1]
        G[i, nearest] = G[nearest, i] = row[nearest]
    return G


# %% [markdown] tags=["en", "question"]
r"""
### Exercise 4. Find the bug

This should turn a table of edge lengths, with `np.inf` for no edge, into the lengths of the shortest paths. It works when the samples happen to be numbered in order along a curve, and can fail when they are shuffled. Mend it.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 4：找错

这个函数本该由边长表（无边处为 `np.inf`）算出最短路径的长度。样本恰好沿曲线依次编号时，它是对的；顺序一打乱，就可能出错。请把它改好。
"""


# %% tags=["exercise"]
def shortest_paths(G):
    D, m = G.copy(), len(G)
    for i in range(m):
        for j in range(m):
            for via in range(m):
                D[i, j] = min(D[i, j], D[i, via] + D[via, j])
    return D


grade("isomap.paths", shortest_paths)

# %% [markdown] tags=["en", "hint"]
r"""
The update is right. When `D[0, 1]` is worked out, are the entries that it uses finished?

In Floyd's algorithm, what stays fixed during one round?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
更新公式没有错。计算 `D[0, 1]` 的时候，它用到的那些元素算好了吗？

Floyd 算法的每一轮里，固定不变的是什么？
"""

# %% [markdown] tags=["en", "solution"]
r"""
Each entry was visited once, before the longer paths that it needs had been found. The stop belongs in the outermost loop, so that the whole table is ready before the next stop is allowed.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
原来的写法里，每个元素只算一次，而那时它需要的较长的路径还没找到。中转点应当放在最外层循环：整张表都更新好了，再放开下一个中转点。
"""


# %% tags=["solution"]
def shortest_paths(G):
    D, m = G.copy(), len(G)
    for via in range(m):
        for i in range(m):
            for j in range(m):
                D[i, j] = min(D[i, j], D[i, via] + D[via, j])
    return D


# %% [markdown] tags=["en", "question"]
r"""
### Exercise 5. Break it

Give six different positions on a line for which Isomap with $k=2$ can make no map, because its graph is in pieces.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 5：让它失灵

在一条直线上给出六个不同的位置，使 $k=2$ 的近邻图发生断路，Isomap 无法降维。
"""

# %% tags=["exercise"]
positions = [..., ..., ..., ..., ..., ...]

grade("isomap.in_pieces", positions)

# %% [markdown] tags=["en", "hint"]
r"""
One faraway point will not do: it still chooses two neighbours, however far they are.

How large must a group be for each member to find both its neighbours inside it?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
只把一个点放得很远是不行的：再远，它也要选两个近邻。

一组点至少要有几个，每个成员才都能在组内找齐两个近邻？
"""

# %% [markdown] tags=["en", "solution"]
r"""
Make two groups of three, far apart. Data with well-separated classes often break the graph in just this way.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
分成相距很远的两组，每组三个点。各类别分得很开的数据，常常就是这样断路的。
"""

# %% tags=["solution"]
positions = [0, 1, 2, 10, 11, 12]

# %% [markdown] tags=["en"]
r"""
## Summary

1. A manifold is flat from close up, so only the distances between neighbours can be trusted.
2. Isomap joins neighbours, takes shortest paths as geodesic distances, and gives them to MDS.
3. Too few neighbours break the graph; too many short-circuit it, and one bad edge is enough.
4. The elbow of the residual variance shows how many dimensions the map needs.
5. New samples are placed by their paths to the old ones; with landmarks, so are most of the old ones.
"""

# %% [markdown] tags=["zh"]
r"""
## 小结

1. 流形在局部是平的，所以只有近邻之间的距离可信。
2. Isomap 连接近邻，用最短路径近似测地线距离，再交给 MDS。
3. 近邻太少会断路，太多会短路，而且一条坏边就足以坏事。
4. 残差方差的拐点告诉我们需要几维。
5. 新样本凭它到旧样本的路径来定位；有了地标点，大部分旧样本也可以这样定位。
"""
