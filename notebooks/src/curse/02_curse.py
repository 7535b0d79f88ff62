# topic: The curse of dimensionality || 维数灾难
# figure: Concentration()

# %% [markdown] tags=["en"]
r"""
# Can the nearest neighbours be far away, and what can we do about it?

**Yes: with many attributes, even the nearest sample is far off, and we could never collect enough data to change that.** This is the curse of dimensionality. The way out is that real data seldom need all their attributes, so we can describe them with fewer.

This is the beginning and the end of the book's section 10.2. You will be able to

- work out how many samples kNN would need, and how far away the nearest one is;
- explain why useless attributes ruin kNN, and when a reduction rescues it;
- read (10.13), $\mathbf Z=\mathbf W^{\mathrm T}\mathbf X$, as taking a photograph.
"""

# %% [markdown] tags=["zh"]
r"""
# 最近邻会不会很远？该怎么办？

**会。属性一多，连最近的样本也离得很远，再怎么收集数据都无济于事。** 这就是维数灾难（curse of dimensionality）。好在真实的数据很少用得上那么多维，可以设法用更少的维数来描述它们。

本课对应书中 10.2 节的开头和结尾。学完后你将能够：

- 算出 kNN 需要多少样本，最近邻又有多远；
- 说清无用的属性为什么会拖垮 kNN，降维何时管用；
- 把式 (10.13)，即 $\mathbf Z=\mathbf W^{\mathrm T}\mathbf X$，理解成“拍一张照片”。
"""

# %% tags=["setup"]
import numpy as np

from zhou_ch10 import demo, start_lesson
from zhou_ch10.explorers import curse as explore
from zhou_ch10.language import tr
from zhou_ch10.study import check, check_at_most, grade, practise, walkthrough

start_lesson(tr("en", "zh"))

# %% [markdown] tags=["en"]
r"""
## Twelve melons

[kNN](01_knn.ipynb) works on one condition: **dense sampling**. Wherever a query lands, a training sample must be close by. What does that cost?

Measure twelve melons for density, from 0 to 1, and cut that range into 4 cells. Call a melon "close" if it is in the query's cell. Twelve melons usually cover all 4. Now measure sugar too: $4\times4=16$ cells. Add weight: $4\times4\times4=64$ cells, and still only twelve melons. The number of attributes, $d$, is the **dimension**.
"""

# %% [markdown] tags=["zh"]
r"""
## 十二个西瓜

[kNN](01_knn.ipynb) 要管用，前提是**密采样**：不管测试样本落在哪里，附近都得有训练样本。这需要多少样本？

给十二个瓜量密度，取值从 0 到 1，把这个范围切成 4 格；和测试样本同在一格就算“近”。十二个瓜通常能把 4 格都占上。再量含糖率，就有 $4\times4=16$ 格；再量重量，就有 $4\times4\times4=64$ 格，可瓜还是那十二个。属性的个数 $d$ 就叫**维数**。
"""

# %%
rng = np.random.default_rng(0)
explore.empty_cells(rng.random((12, 3)))

# %% [markdown] tags=["en"]
r"""
With three attributes most cells are empty, so most queries have no close melon. Each new attribute **multiplies** the number of cells: with cells of width $\delta$, there are $(1/\delta)^d$.

Every cell needs a sample. The book takes $\delta=0.001$, so six attributes need $1000^6=10^{18}$ samples. At a billion a second, that takes $10^9$ seconds, over thirty years. And a photograph has an attribute for every pixel.

## Everyone is equally far

Perhaps far neighbours would do, so long as they are clearly nearer than the rest? Take 1,000 samples and a query, with every attribute drawn evenly between 0 and 1, and look at all 1,000 distances.
"""

# %% [markdown] tags=["zh"]
r"""
才三个属性，大部分格子就空了，多数测试样本附近一个瓜也没有。每多一个属性，格子数就**成倍**增长：格宽为 $\delta$ 时，共有 $(1/\delta)^d$ 格。

每一格都得有样本。书中取 $\delta=0.001$，六个属性就要 $1000^6=10^{18}$ 个，每秒收集十亿个也得三十多年。而一张照片，每个像素都是一个属性。

## 高维时，远近差不多

近邻远一点，但仍比别的样本近得多，行不行？随机取 1000 个样本和一个测试样本，每个属性都在 0 到 1 之间均匀取值，看看这 1000 个距离。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Of 1,000 random samples in a square, the nearest to a query is about 2% as far away as the farthest. What is that figure in 1,000 dimensions?

- [ ] About 50%
- [x] About 90%
- [ ] About 99.9%
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 正方形里有 1000 个随机样本，到测试样本的最近距离约为最远距离的 2%。到了 1000 维，这个比例是多少？

- [ ] 50% 左右
- [x] 90% 左右
- [ ] 99.9% 左右
"""

# %% minutes={"90": 2}
explore.Concentration()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- The distances bunch together, or **concentrate**. At $d=1000$ the nearest is 89% as far as the farthest, and "nearest" has almost lost its meaning.
- Press *Only two factors*. There are still 1,000 attributes, but each is a weighted sum of the same two numbers, and the curse is gone.

Sparse samples, and distances that tell us little: together these are the **curse of dimensionality**.

## The way out

A thousand photographs of a turning teapot have a million pixels each, but only one thing changes: the angle. Real data are often like this. What matters lies in a space of few dimensions inside the space of attributes: a **low-dimensional embedding**. **Dimension reduction** looks for that small **subspace**, where the samples are dense again.

## A reduction is a photograph

The simplest reduction is a **projection**: choose a few new axes, and keep only each sample's coordinates along them. A photograph does this, from three dimensions to two. A camera keeps "across" and "up", and loses depth. (Ours stands far away, so there is no perspective.) Each dot of this teapot is a sample with three attributes: its position along the pot's length, width and height. <span data-site="Turn it with the slider.">Drag it round.</span>
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 距离越来越**集中**。$d=1000$ 时，最近距离是最远距离的 89%，“最近”二字几乎失去了意义。
- 点“只有两个因素”。属性仍有 1000 个，但每个都是同样两个数的加权和，灾难就消失了。

样本稀疏，距离又分不出远近，合起来就是**维数灾难**。

## 出路：降维

给转动的茶壶拍一千张照片，每张有上百万个像素，真正在变的却只有角度。真实数据常常如此：属性虽多，要紧的信息却藏在其中一个低维空间里，称为**低维嵌入**（embedding）。**降维**就是找出这个低维**子空间**，让样本重新变得稠密。

## 降维就是拍照

最简单的降维是**投影**：选几根新的坐标轴，只保留样本在这些轴上的坐标。从远处拍照就是这样，把三维变成二维：留下“左右”和“上下”，丢掉“远近”。下面茶壶上的每个点是一个样本，有长、宽、高三个坐标。<span data-site="用滑块转一转它。">拖着它转一转。</span>
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** You may take one life-size photograph of a teapot. Which view loses the most? Can two points ever be farther apart in the photograph than they really are?

- [ ] From above; never
- [x] Down the spout; never
- [ ] Down the spout; sometimes
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 给茶壶只拍一张与实物等大的照片，从哪个方向拍损失最大？两个点在照片上的距离，有可能比实际距离还大吗？

- [ ] 从正上方；不可能
- [x] 正对壶嘴；不可能
- [ ] 正对壶嘴；有可能
"""

# %% minutes={"90": 2}
explore.Photograph()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Press *Down the spout*. This view keeps only 35% of the squared distances, against 82% from the side and 84% from above. Here spout and handle, at opposite ends of the pot, land on the same spot: **a reduction can make false neighbours.**
- No dot on the right rises above the diagonal. Distances only shrink, and in a good view they shrink little.
- The six numbers in the middle are the whole camera: a column of three weights for each new axis.

## A projection by hand

A new coordinate is a weighted sum of the old ones. Take the weights $(0.6;0.8;0)$ for "across" and $(0;0;1)$ for "up"; the semicolons are the book's way to write a column on one line. The sample $(7;1;1)$ lands $0.6\cdot7+0.8\cdot1=5$ across and 1 up. Try $(3;4;1)$: it lands on the very same spot.

## When a projection does not help

- **There may be nothing to drop.** If the samples really fill all $d$ dimensions, any view with few axes loses most of each distance.
- **The view that keeps most may miss what matters.** Only labels can tell what is useful: [lesson 8](08_metric_learning.ipynb).
- **A camera cannot unbend.** No photograph of a rolled-up map shows the map: lessons [5](05_kpca.ipynb) to [7](07_lle.ipynb).
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 点“对着壶嘴拍”，距离的平方和只剩 35%（侧面是 82%，正上方是 84%），分处两端的壶嘴和壶把落到了一起：**降维可能制造出假的近邻。**
- 右图中没有点高于对角线：距离只会缩短，视角越好，缩得越少。
- 相机就是中间那六个数：每根新轴一列，每列三个权重。

## 手算一次投影

新坐标是原坐标的加权和。取“向右”的权重为 $(0.6;0.8;0)$，“向上”的为 $(0;0;1)$（书中用分号把一列数写在一行里），样本 $(7;1;1)$ 就落在向右 $0.6\cdot7+0.8\cdot1=5$、向上 1 的位置。再算算 $(3;4;1)$：它落在了同一处。

## 投影什么时候不管用

- **也许无维可降。** 样本若真的布满了 $d$ 维，只留少数几维，距离就会损失大半。
- **保留得最多的视角未必有用。** 什么有用，标记说了算，见[第 8 课](08_metric_learning.ipynb)。
- **相机不会把弯的东西摊平。** 地图卷成了筒，怎么拍也拍不出原图，见[第 5 课](05_kpca.ipynb)至[第 7 课](07_lle.ipynb)。
"""

# %% [markdown] tags=["en", "first-look-ends"]
r"""
You know the trouble, and the way out. Next: both as formulas.
"""

# %% [markdown] tags=["zh", "first-look-ends"]
r"""
问题和出路你都知道了，下面把它们写成公式。
"""

# %% [markdown] tags=["en"]
r"""
## How far is the nearest neighbour?

Spread $m$ samples evenly in a ball of radius 1, and give the query the best place, at the centre. How far away is the nearest sample?

The lines marked ✎ take $m=3$ samples in a disc, so $d=2$.
"""

# %% [markdown] tags=["zh"]
r"""
## 最近邻有多远

让 $m$ 个样本均匀分布在半径为 1 的球里，测试样本放在最有利的位置：球心。它到最近邻有多远？

✎ 后面的例子是圆盘里的三个样本，即 $d=2$，$m=3$。
"""

# %% [markdown] tags=["symbols"]
r"""
$d$, $m$ | the dimension, and the number of samples || 维数、样本数
$r$ | any radius from 0 to 1 || 0 到 1 之间的任意半径
$V(r)$ | the volume of a ball of radius $r$ || 半径为 $r$ 的球的体积
$R_i$ | how far sample $i$ is from the centre: random || 样本 $i$ 到球心的距离，是随机的
$R_{\min}$ | the least $R_i$: the nearest neighbour's || 最小的 $R_i$，即最近邻的距离
"""

# %%
walkthrough("curse.nearest")

# %% [markdown] tags=["step"]
r"""
### Step 1. One sample || 第 1 步：一个样本

rule: Shrink the ball to radius $r$. Lengths in each of the $d$ directions are multiplied by $r$, so the volume is multiplied by $r$, $d$ times over.
|| 把球的半径缩小到 $r$。$d$ 个方向上的长度都要乘以 $r$，体积就要连乘 $d$ 个 $r$。
$$V(r)=\new{r^d}\,V(1)$$
pencil: In a disc, "volume" is area: || 圆盘的“体积”就是面积：
$$V(\tfrac12)=\tfrac12\cdot\tfrac12\cdot\pi=\tfrac14\pi$$
why: Fill the ball with tiny cubes, and shrink them with it. A cube's volume is the product of its $d$ sides, so each keeps $r^d$ of its volume. You know two cases: a disc has area $\pi r^2$, and a ball has volume $\frac43\pi r^3$.
|| 想象用许多小立方体把球填满，让它们跟着一起缩小。立方体的体积是 $d$ 条边长之积，所以每一个都变成原来的 $r^d$ 倍。圆的面积 $\pi r^2$、球的体积 $\frac43\pi r^3$，就是你熟悉的两个特例。

rule: "Spread evenly" means that the chance of landing in a region is its share of the volume.
|| 所谓均匀分布，就是落在某个区域的概率等于它所占的体积比例。
$$P(R_i\le r)=\frac{V(r)}{V(1)}=\new{r^d}$$
pencil: $$P(R_i\le\tfrac12)=\tfrac14$$
picture: explore.inner_ball()
"""

# %% [markdown] tags=["step"]
r"""
### Step 2. All the samples || 第 2 步：全部样本

rule: A sample is either within $r$ or beyond it, so the two chances add up to 1.
|| 一个样本不在 $r$ 之内，就在 $r$ 之外，两个概率之和是 1。
$$P(R_i>r)=\new{1-r^d}$$
pencil: $$P(R_i>\tfrac12)=1-\tfrac14=\tfrac34$$

rule: The nearest is beyond $r$ exactly when *every* sample is. They are drawn independently, so the $m$ chances multiply.
|| 最近邻在 $r$ 之外，就是说**每个**样本都在 $r$ 之外。各样本相互独立，$m$ 个概率相乘。
$$P(R_{\min}>r)=\new{\big(1-r^d\big)^m}$$
pencil: $$P(R_{\min}>\tfrac12)=\tfrac34\cdot\tfrac34\cdot\tfrac34=\tfrac{27}{64}$$
why: The first sample misses the small ball in $\frac34$ of all training sets. In $\frac34$ of those the second misses too, and in $\frac34$ of those the third.
|| 反复抽取训练集：第一个样本落在小球外的占 $\frac34$；这当中，第二个也在外面的又占 $\frac34$；第三个同理。
note: With a large $d$, $r^d$ is tiny until $r$ is almost 1, so **the nearest neighbour is almost sure to be far away**. The picture marks its typical distance $r_*$, the *median*, where this chance is a half.
|| $d$ 很大时，除非 $r$ 接近 1，$r^d$ 都微乎其微，所以**最近邻几乎必定很远**。图中的 $r_*$ 是这个概率等于一半的位置，即最近邻距离的**中位数**。
picture: explore.all_beyond()
"""

# %% [markdown] tags=["en"]
r"""
We cannot draw twenty dimensions, so we draw each sample at its true distance from the centre, in an arbitrary direction, like a dart on a board.
"""

# %% [markdown] tags=["zh"]
r"""
二十维的球画不出来。下面只保留每个样本到球心的真实距离，方向随意，像飞镖扎在靶上那样把它们画出来。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** 300 samples are spread evenly in a ball. In 2 dimensions, the one nearest the centre is about 5% of the way to the edge. How far is it in 20 dimensions? And with ten times the samples?

- [ ] About 10%, then 1%
- [ ] About 75%, then 8%
- [x] About 75%, then 65%
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 300 个样本均匀分布在一个球里。二维时，离球心最近的样本大约在半径的 5% 处。二十维时它在哪里？样本增加到 3000 个呢？

- [ ] 约 10%，然后 1%
- [ ] 约 75%，然后 8%
- [x] 约 75%，然后 65%
"""

# %%
explore.NearestNeighbour()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Raise $d$, and a hole opens around the query. At $d=20$ even its *nearest* neighbour is typically 74% of the way to the edge.
- Ten times the samples only brings that down to 66%.
- The samples are still spread evenly. They crowd at the edge because that is where the volume is: a melon in 100 dimensions is nearly all rind.

## The ball inside the cube

**Optional.** In many dimensions, nearly all of a cube is in its corners.

Let each attribute run from −1 to 1, so that the samples fill a cube, and put the query at its centre. The samples within distance 1 form a ball, which touches every wall. That is a generous idea of "near". What share of the cube is in it?

On paper: with $d=2$, a circle of area $\pi$ sits in a square of area 4, and takes 78.5% of it. With $d=3$, a ball of volume $\frac43\pi$ sits in a cube of volume 8, and takes 52.4%. In general the cube has volume $2^d$, and the ball's volume $V_d$ obeys

$$V_1=2,\qquad V_2=\pi,\qquad V_d=\frac{2\pi}d\,V_{d-2}.$$

We borrow that rule from calculus, and test it by throwing 200,000 darts at random into the cube. The share that hit the ball should be its share of the volume.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 增大 $d$，测试样本周围就出现一个空洞。$d=20$ 时，连**最近**的样本通常也远在半径的 74% 处。
- 样本增加到十倍，也只能降到 66%。
- 样本仍然是均匀分布的。它们挤在边上，是因为体积几乎都在边上：一百维的西瓜，差不多全是瓜皮。

## 立方体里的球

**选读。** 在高维空间里，立方体的体积几乎全在角落。

让每个属性都在 −1 到 1 之间取值，样本便布满一个立方体；测试样本放在正中心。与它的距离不超过 1 的范围是一个球，这个球已经碰到了每一面墙，用它来定义“近”，够宽松了。它占立方体的几成？

先手算。$d=2$ 时，圆的面积是 $\pi$，正方形是 4，圆占 78.5%；$d=3$ 时，球的体积是 $\frac43\pi$，立方体是 8，球占 52.4%。一般地，立方体的体积是 $2^d$，球的体积 $V_d$ 满足

$$V_1=2,\qquad V_2=\pi,\qquad V_d=\frac{2\pi}d\,V_{d-2}.$$

这个递推式来自微积分，我们不作推导，而是往立方体里随机扔 20 万支飞镖来检验它：落进球里的比例，应当就是球占的体积比例。
"""

# %%
volume = {1: 2, 2: np.pi}
for d in range(3, 11):
    volume[d] = 2 * np.pi / d * volume[d - 2]
formula = np.array([volume[d] / 2**d for d in range(1, 11)])

darts = rng.uniform(-1, 1, (200_000, 10))
hits = np.zeros(10)
for d in range(1, 11):
    # Each dart's distance from the centre, by its first d attributes. || 只看前 d 个属性，求每支飞镖到中心的距离。
    lengths = np.linalg.norm(darts[:, :d], axis=1)
    hits[d - 1] = np.mean(lengths <= 1)
# Few darts hit at d = 10, so allow 15% for luck. || d = 10 时命中的飞镖很少，所以允许 15% 的抽样误差。
check(tr("darts / formula ≈ 1", "飞镖 / 公式 ≈ 1"), hits / formula, 1, tolerance=0.15)
explore.ball_in_cube(darts, hits, formula)

# %% [markdown] tags=["en"]
r"""
With ten attributes the ball holds about 0.25% of the cube. The rest is out in the corners. To be in the ball, the *sum* of a sample's squared attributes must stay below 1, and every new attribute adds to that sum.

## How fast do distances concentrate?

**Optional.** Four lines show that their relative spread shrinks like $1/\sqrt d$.

A squared distance is a sum of $d$ squared gaps, one for each attribute, and in a long sum the large and the small terms even out.

For the pencil, let each of $d=100$ attributes be 0 or 1, on the toss of a coin. The squared gap between two samples in one attribute is then 0 or 1, with equal chances. Its mean is $\mu=\frac12$, and it always misses that by $\sigma=\frac12$.
"""

# %% [markdown] tags=["zh"]
r"""
十个属性时，球只占立方体的约 0.25%，其余的体积全在角落里。要落进球内，各属性的平方**之和**不能超过 1，而每多一个属性，这个和就又大了一点。

## 距离集中得有多快

**选读。** 用四行推导说明：距离平方的相对波动按 $1/\sqrt d$ 缩小。

距离的平方是 $d$ 项之和，每个属性贡献一项；项数一多，偏大的和偏小的就互相抵消了。

手算的例子有 $d=100$ 个属性，每个属性都抛硬币决定取 0 还是 1。两个样本在一个属性上的差，平方后不是 0 就是 1，机会各半。所以它的均值是 $\mu=\frac12$，而且总是偏离均值 $\sigma=\frac12$。
"""

# %% [markdown] tags=["symbols"]
r"""
$s_u$ | two samples' squared gap in attribute $u$ || 两个样本第 $u$ 个属性之差的平方
$\mu$, $\sigma$ | the mean and standard deviation of each $s_u$ || 每个 $s_u$ 的均值、标准差
$S$ | the samples' squared distance || 两个样本距离的平方
$\mathbb E[S]$ | the mean of $S$ over all pairs || $S$ 的期望，即对所有样本对取平均
$\operatorname{var}(S)$ | its variance: the standard deviation, squared || $S$ 的方差，即标准差的平方
"""

# %%
walkthrough("curse.concentration")

# %% [markdown] tags=["step"]
r"""
### The mean and the spread of a sum || 和的均值与波动

rule: By Pythagoras, a squared distance adds up the squared gaps.
|| 由勾股定理，距离的平方是各属性之差的平方和。
$$S=\new{\sum_{u=1}^d s_u}$$
pencil: $S$ counts the attributes in which the two samples differ. || $S$ 就是两个样本取值不同的属性个数。

rule: The mean of a sum is the sum of the means.
|| 和的期望等于期望之和。
$$\mathbb E[S]=\new{d\,\mu}$$
pencil: $$\mathbb E[S]=100\cdot\tfrac12=50$$

rule: For **independent** terms the variances add too. It is not the standard deviations that add.
|| 各项**相互独立**时，方差也可以相加。注意，相加的是方差，不是标准差。
$$\operatorname{var}(S)=\new{d\,\sigma^2}$$
pencil: So the standard deviation is 5: || 所以标准差是 5：
$$\operatorname{var}(S)=100\cdot\tfrac14=25$$
why: A variance is the mean squared miss. If two terms miss their means by $a$ and $b$, their sum misses by $a+b$, whose square is $a^2+b^2+2ab$. For independent terms $ab$ averages to 0, which leaves $\sigma^2+\sigma^2$. This is the line that fails when all the attributes come from two factors, and so rise and fall together.
|| 方差是“偏差的平方”的均值。设两项各自偏离均值 $a$ 和 $b$，它们的和就偏离 $a+b$，平方后是 $a^2+b^2+2ab$。两项独立时，$ab$ 平均起来是 0，只剩 $\sigma^2+\sigma^2$。各属性都由两个因素决定时，它们是联动的，这一行就不成立了。

rule: Divide the standard deviation by the mean, for the **relative spread**. Then cancel $\sqrt d$.
|| 用标准差除以均值，就是**相对波动**。再约去 $\sqrt d$。
$$\frac{\sqrt{\operatorname{var}(S)}}{\mathbb E[S]}=\frac{\sqrt d\,\sigma}{d\,\mu}=\new{\frac1{\sqrt d}\cdot\frac\sigma\mu}$$
pencil: $$\frac{\sqrt{\operatorname{var}(S)}}{\mathbb E[S]}=\tfrac5{50}=\tfrac1{10}$$
note: **A hundred times the attributes leaves a tenth of the relative spread.** Nothing here depends on coins, so we check it on attributes drawn evenly from 0 to 1.
|| **属性多到一百倍，相对波动就只剩十分之一。** 推导并没有用到硬币，所以下面改用在 0 到 1 之间均匀取值的属性来验算。
picture: explore.coin_distances()
"""

# %%
s = (rng.random((10_000, 100)) - rng.random((10_000, 100))) ** 2  # a pair a row || 每行一对样本
ds = np.array([4, 25, 100])
S = s.cumsum(axis=1)[:, ds - 1]  # the sums of the first d terms || 前 d 项之和
measured = S.std(axis=0) / S.mean(axis=0)
predicted = s.std() / s.mean() / np.sqrt(ds)
check(tr("The relative spread", "相对波动"), measured, predicted, tolerance=0.03)

# %% [markdown] tags=["en"]
r"""
## Useless attributes ruin kNN

The 180 samples below have two useful attributes, each with standard deviation 1, that form a chessboard of two classes. We add attributes of pure noise. Then we take the photograph in which the samples spread most widely, like the best view of the teapot. The camera sees no labels, and is not told which attributes are noise. (If we knew, we could simply keep the other two. That remedy is **feature selection**, the book's chapter 11.)

On the left, each sample is drawn at its two useful attributes, and joined to its nearest neighbour by *all* the attributes. The line is black if that neighbour is of the wrong class. In the middle are the samples after the reduction, each joined to its nearest neighbour there.
"""

# %% [markdown] tags=["zh"]
r"""
## 无用的属性会拖垮 kNN

下面 180 个样本有两个有用的属性，标准差都是 1，两类样本排成棋盘状。我们先添上一些纯噪声属性，再像给茶壶找最佳视角那样，拍一张样本散得最开的照片。拍照时不看标记，也不知道哪些属性是噪声。（要是知道，只留下有用的那两个就行了。这条出路叫**特征选择**，见书中第 11 章。）

左图按两个有用的属性画出各样本，再把它和按**全部**属性找到的最近邻连起来；连到另一类的，画成黑线。中图则是降维之后的样本和最近邻。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Two attributes separate the classes perfectly. We keep them, and add 200 attributes of faint noise. No information is lost. How often is 1NN wrong now?

- [ ] About 10% of the time
- [x] About 40% of the time
- [ ] About 90% of the time
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 有两个属性能把两类完全分开。保留它们，再添上 200 个微弱的噪声属性。信息一点没少，这时 1NN 的错误率是多少？

- [ ] 10% 左右
- [x] 40% 左右
- [ ] 90% 左右
"""

# %%
explore.NoiseDimensions()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Press *Rescued*. With 200 quiet noise attributes 1NN gets about 40% wrong, not much better than tossing a coin. Each adds only a little to a distance, but together they drown the two that matter.
- The reduction finds the chessboard again, and the error falls to about 1%. **Throwing dimensions away made the learner better.** Comparing a learner before and after is the usual way to judge a reduction.
- Press *Beyond rescue*. Now the noise spreads more widely than the useful attributes, so the reduction keeps the noise. Wide is not the same as useful.

## The projection as a formula

Now we write the photograph for any number of dimensions. The camera's "across" is the vector $\boldsymbol w_1$ and its "up" is $\boldsymbol w_2$, each of length 1. For the pencil we take the same camera as before, and four samples, a column each:

$$\boldsymbol w_1=\begin{pmatrix}0.6\\0.8\\0\end{pmatrix}\qquad\boldsymbol w_2=\begin{pmatrix}0\\0\\1\end{pmatrix}\qquad\mathbf X=\begin{pmatrix}3&6&7&5\\4&8&1&0\\1&1&1&4\end{pmatrix}$$

So $\boldsymbol x_3=(7;1;1)$. From here on, $\boldsymbol z$ is a sample's new coordinates, and no longer its neighbour.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 点“降维救场”。添上 200 个弱噪声属性，1NN 就错了四成左右，比抛硬币好不了多少。每个噪声属性对距离的影响都很小，合起来却淹没了真正有用的那两个。
- 降维把棋盘找了回来，错误率降到 1% 左右。**扔掉一些维度，学习器反而更好了。** 比较降维前后学习器的性能，正是评估降维效果的常用办法。
- 点“救不回来”。这时噪声比有用的属性散得更开，降维留下的就成了噪声。散得开，不等于有用。

## 把投影写成公式

现在把“拍照”推广到任意维数。相机的“向右” $\boldsymbol w_1$ 和“向上” $\boldsymbol w_2$ 是两个长度为 1 的向量。手算时仍用前面那台相机，样本有四个（每列一个）：

$$\boldsymbol w_1=\begin{pmatrix}0.6\\0.8\\0\end{pmatrix}\qquad\boldsymbol w_2=\begin{pmatrix}0\\0\\1\end{pmatrix}\qquad\mathbf X=\begin{pmatrix}3&6&7&5\\4&8&1&0\\1&1&1&4\end{pmatrix}$$

例如 $\boldsymbol x_3=(7;1;1)$。从这里起，$\boldsymbol z$ 表示样本降维后的坐标，不再是上一课的最近邻。
"""

# %% [markdown] tags=["symbols"]
r"""
$d$, $d'$ | the dimension before, and after || 降维前、后的维数
$\boldsymbol x_i$ | sample $i$ || 第 $i$ 个样本 | $d\times1$
$\boldsymbol w_j$ | new axis $j$, of length 1 || 第 $j$ 根新坐标轴，长度为 1 | $d\times1$
$\boldsymbol z_i$ | sample $i$'s new coordinates, $z_{ij}$ || 样本 $i$ 的新坐标，分量为 $z_{ij}$ | $d'\times1$
$\mathbf X$ | a **column** $\boldsymbol x_i$ per sample || 全部 $m$ 个样本，每**列**一个 | $d\times m$
$\mathbf W$ | a column $\boldsymbol w_j$ per new axis || 每列一根新坐标轴 | $d\times d'$
$\mathbf Z$ | a column $\boldsymbol z_i$ per sample || 每列一个 $\boldsymbol z_i$ | $d'\times m$
"""

# %%
walkthrough("curse.projection")

# %% [markdown] tags=["step"]
r"""
### Step 1. One coordinate || 第 1 步：一个坐标

rule: How far a sample lies along an axis, its [projection](A_maths.ipynb#Projection), is their **inner product**: multiply matching entries, and add up. The $\mathrm T$ (transpose) turns a column into a row.
|| 样本沿某根轴走了多远，也就是它的[投影](A_maths.ipynb#投影)，等于两者的**内积**：对应分量相乘再相加。$\mathrm T$ 表示转置，把列变成行。
$$z_{ij}=\new{\boldsymbol w_j^{\mathrm T}\boldsymbol x_i}$$
pencil: Sample 3, along the first axis: || 样本 3 在第一根轴上的坐标：
$$z_{31}=0.6\cdot7+0.8\cdot1+0\cdot1=5$$
why: An inner product is the two lengths times the cosine of the angle between them. The axis has length 1, which leaves the sample's length times the cosine: the side of the right triangle that lies along the axis.
|| 内积等于两个向量的长度之积，再乘以夹角的余弦。轴的长度是 1，于是只剩“样本的长度乘以余弦”，这正是直角三角形贴着轴的那条直角边。
note: Each new attribute is a **linear combination** of the old ones, that is, a weighted sum. Hence the name, *linear* reduction.
|| 每个新属性都是原属性的**线性组合**，也就是加权和，所以这类方法叫**线性降维**。
picture: explore.projected("one")
"""

# %% [markdown] tags=["step"]
r"""
### Step 2. All the coordinates || 第 2 步：一个样本的全部坐标

rule: Stand the axes side by side, as the columns of the **transformation matrix** $\mathbf W$. Its transpose has them as rows, so all $d'$ inner products are one matrix product.
|| 把各根轴并排放好，作为**变换矩阵** $\mathbf W$ 的各列。转置后它们成了各行，于是 $d'$ 个内积合成一次矩阵乘法。
$$\boldsymbol z_i=\big(\boldsymbol w_1^{\mathrm T}\boldsymbol x_i;\dots;\boldsymbol w_{d'}^{\mathrm T}\boldsymbol x_i\big)=\new{\mathbf W^{\mathrm T}\boldsymbol x_i}$$
pencil: $$\boldsymbol z_3=\begin{pmatrix}0.6&0.8&0\\0&0&1\end{pmatrix}\begin{pmatrix}7\\1\\1\end{pmatrix}=\begin{pmatrix}5\\1\end{pmatrix}$$
why: A matrix times a column takes the inner product of each **row** with that column. The shapes agree: $d'\times d$ times $d\times1$ gives $d'\times1$. Without the transpose they would not.
|| 矩阵乘列向量，就是每一**行**分别与它做内积。形状也对得上：$d'\times d$ 乘 $d\times1$，得到 $d'\times1$；不转置就乘不了。
"""

# %% [markdown] tags=["step"]
r"""
### Step 3. The whole data set || 第 3 步：整个数据集

rule: Do the same to every sample, and stand the results side by side.
|| 对每个样本都这样做，再把结果并排放好。
$$\mathbf Z=\big(\new{\mathbf W^{\mathrm T}\boldsymbol x_1,\dots,\mathbf W^{\mathrm T}\boldsymbol x_m}\big)$$
pencil: Note that $z_{31}$ is in *column* 3: || 注意 $z_{31}$ 在第 3 **列**：
$$\mathbf Z=\begin{pmatrix}5&10&5&3\\1&1&1&4\end{pmatrix}$$

rule: A matrix product treats each column separately, so $\mathbf W^{\mathrm T}$ comes out as a common factor.
|| 矩阵乘法本来就是对每一列分别进行的，所以可以把 $\mathbf W^{\mathrm T}$ 提到外面。
$$\mathbf Z=\mathbf W^{\mathrm T}\new{\mathbf X}\tag{10.13}$$
pencil: $$\mathbf Z=\begin{pmatrix}0.6&0.8&0\\0&0&1\end{pmatrix}\begin{pmatrix}3&6&7&5\\4&8&1&0\\1&1&1&4\end{pmatrix}$$
note: Samples 1 and 3 are 5 apart, yet both land on $(5;1)$: one hides behind the other. If the columns of $\mathbf W$ are at right angles, as here, the book calls it an **orthogonal transformation**. NumPy and scikit-learn keep samples in *rows*, and there (10.13) reads `rows @ W`.
|| 样本 1 和 3 相距 5，却都落在了 $(5;1)$：一个挡住了另一个。像这样各列两两垂直的 $\mathbf W$，书中叫做**正交变换**。NumPy 和 scikit-learn 习惯每**行**一个样本，那时式 (10.13) 就写成 `rows @ W`。
picture: explore.projected("all")
"""

# %% [markdown] tags=["en"]
r"""
## Check the steps in code

**Optional.** The nearest neighbour's distance by simulation, and (10.13) on untidy numbers.
"""

# %% [markdown] tags=["zh"]
r"""
## 用代码验算每一步

**选读。** 用模拟检验最近邻距离的公式，再换一组不整齐的数验算式 (10.13)。
"""

# %%
d, m, r = 4, 10, 0.6  # other numbers than the pencil's || 换一组数来验算
# Draw points in a cube, and keep those in the ball. || 在立方体里随机取点，只留下落在球内的。
lengths = np.linalg.norm(rng.uniform(-1, 1, (400_000, d)), axis=1)
# A row for each training set: its m distances from the centre. || 每行是一个训练集：其中 m 个样本到球心的距离。
radii = lengths[lengths <= 1][: 10_000 * m].reshape(10_000, m)
check(tr("One sample", "一个样本"), np.mean(radii <= r), r**d, tolerance=0.05)
all_beyond = np.mean(radii.min(axis=1) > r)
check(tr("All the samples", "全部样本"), all_beyond, (1 - r**d) ** m, tolerance=0.06)

# %%
# Untidy numbers: 6 samples, from 5 dimensions down to 2. || 换一组不整齐的数：6 个样本，从 5 维降到 2 维。
X = rng.normal(3, 1, (5, 6))
# qr gives the columns length 1 and sets them at right angles. || qr 把各列变成长度为 1、两两垂直的向量。
axes = np.linalg.qr(rng.normal(size=(5, 5)))[0]
W = axes[:, :2]
Z = np.array([[(W[:, j] * X[:, i]).sum() for i in range(6)] for j in range(2)])
check("(10.13)", Z, W.T @ X)  # @ is the matrix product || @ 是矩阵乘法
check(tr("With samples in rows", "每行一个样本时"), Z.T, X.T @ W)

# %% [markdown] tags=["en"]
r"""
## Why distances only shrink

**Optional.** Pythagoras says exactly what a projection loses.
"""

# %% [markdown] tags=["zh"]
r"""
## 为什么距离只会缩短

**选读。** 投影究竟丢掉了什么，勾股定理说得一清二楚。
"""

# %% [markdown] tags=["symbols"]
r"""
$\boldsymbol x_i$, $\boldsymbol x_l$ | two samples || 两个样本 | $d\times1$
$\boldsymbol z_i$, $\boldsymbol z_l$ | their new coordinates || 它们的新坐标 | $d'\times1$
$\boldsymbol g$ | their gap, $\boldsymbol x_i-\boldsymbol x_l$ || 两者之差 $\boldsymbol x_i-\boldsymbol x_l$ | $d\times1$
$\lVert\boldsymbol g\rVert$ | its length: their distance || 差的长度，即两者的距离
$\boldsymbol w_j$ | axis $j$; the first $d'$ are kept, in $\mathbf W$ || 第 $j$ 根轴；前 $d'$ 根留下，组成 $\mathbf W$ | $d\times1$
"""

# %%
walkthrough("curse.shrinking")

# %% [markdown] tags=["step"]
r"""
### What is kept, and what is lost || 留下的与丢掉的

rule: Subtract two samples' new coordinates, and take out the common factor. The new gap is the projection of the old one, $\boldsymbol g$.
|| 把两个样本的新坐标相减，提出公因子。新的差，就是原来的差 $\boldsymbol g$ 的投影。
$$\boldsymbol z_i-\boldsymbol z_l=\mathbf W^{\mathrm T}(\boldsymbol x_i-\boldsymbol x_l)=\new{\mathbf W^{\mathrm T}\boldsymbol g}$$
pencil: Samples 4 and 1: || 样本 4 和样本 1：
$$\boldsymbol g=(2;-4;3)\qquad\boldsymbol z_4-\boldsymbol z_1=(-2;3)$$

rule: Let the axes have length 1 and be at right angles. Add more such until there are $d$, an [orthonormal basis](A_maths.ipynb#Orthonormal-bases). Pythagoras holds along these axes too.
|| 设各根轴长度为 1、两两垂直。照这个要求补足 $d$ 根，就是一组[标准正交基](A_maths.ipynb#标准正交基)。沿着这组轴，勾股定理照样成立。
$$\lVert\boldsymbol g\rVert^2=\new{\sum_{j=1}^d\big(\boldsymbol w_j^{\mathrm T}\boldsymbol g\big)^2}$$
pencil: The missing axis is the camera's line of sight: || 补上的那根轴，就是相机的视线方向：
$$\boldsymbol w_3=(0.8;-0.6;0)\qquad\lVert\boldsymbol g\rVert^2=4+9+16=29$$
why: Such axes are the old ones, turned or mirrored, and that changes no length. The inner product $\boldsymbol w_j^{\mathrm T}\boldsymbol g$ is the gap's coordinate along axis $j$: here $-2$, 3 and 4.
|| 这样的一组轴，只是把原来的坐标轴旋转或翻转了一下，不会改变任何长度。内积 $\boldsymbol w_j^{\mathrm T}\boldsymbol g$ 就是 $\boldsymbol g$ 在第 $j$ 根轴上的坐标，这里依次是 $-2$、3、4。

rule: Split the sum. By the first line, its first $d'$ terms are the squared distance after the reduction.
|| 把求和拆成两段。由第一行可知，前 $d'$ 项正是降维后距离的平方。
$$\lVert\boldsymbol g\rVert^2=\new{\lVert\boldsymbol z_i-\boldsymbol z_l\rVert^2}+\sum_{j=d'+1}^d\big(\boldsymbol w_j^{\mathrm T}\boldsymbol g\big)^2$$
pencil: $$\lVert\boldsymbol z_4-\boldsymbol z_1\rVert^2+\big(\boldsymbol w_3^{\mathrm T}\boldsymbol g\big)^2=13+16=29$$
picture: explore.kept_and_lost()

rule: The terms that were dropped are squares, and no square is negative. Leave them out, and take roots.
|| 丢掉的各项都是平方，不会是负数。去掉它们，再两边开平方。
$$\new{\lVert\boldsymbol z_i-\boldsymbol z_l\rVert}\le\lVert\boldsymbol x_i-\boldsymbol x_l\rVert$$
pencil: Samples 1 and 2 lose nothing, and samples 1 and 3 everything: || 样本 1 和 2 的距离毫发无损，样本 1 和 3 的则丢得精光：
$$\lVert\boldsymbol z_2-\boldsymbol z_1\rVert=5\qquad\boldsymbol z_3=\boldsymbol z_1$$
note: This needs orthonormal axes. (10.13) itself allows any $\mathbf W$: double it, and every new distance doubles.
|| 这个结论要求坐标轴标准正交。式 (10.13) 本身允许任意的 $\mathbf W$：把它乘以 2，降维后的距离就都翻一倍。
picture: explore.kept_and_lost()
"""

# %%
from scipy.spatial.distance import pdist  # a distance for each pair of rows || 每两行之间的距离

lost = axes[:, 2:].T @ X
check(tr("Pythagoras", "勾股定理"), pdist(X.T) ** 2, pdist(Z.T) ** 2 + pdist(lost.T) ** 2)
check_at_most(tr("Distances only shrink", "距离只会缩短"), pdist(Z.T), pdist(X.T))

# %% [markdown] tags=["en"]
r"""
## Build it yourself

Every linear reduction is (10.13). **The methods differ only in how they choose $\mathbf W$.** This function starts from any directions that you like, a column each. `np.linalg.qr` takes them in turn, sets each at right angles to those before it, and gives it length 1. `X` has a **row** for each sample, and so has the result.
"""

# %% [markdown] tags=["zh"]
r"""
## 自己动手实现

所有的线性降维都是式 (10.13)，**各种方法的区别只在于怎么选 $\mathbf W$。** 下面的函数接受任意一组方向（每列一个），`np.linalg.qr` 依次把每个方向调整到与前面的都垂直，再把长度变成 1。`X` 和结果都是每**行**一个样本。
"""


# %% tags=["textbook"]
def textbook_projection(X, directions, n_components):
    W = np.linalg.qr(directions[:, :n_components])[0]  # d × d′
    return X @ W, W  # (10.13), transposed || 式 (10.13) 的转置


# %% [markdown] tags=["en"]
r"""
## Experiment: choose the axes

Here your `textbook_projection` is on a slider. It reduces 400 handwritten digits of $8\times8$ pixels, so $d=64$, to `n` numbers each. On the right, one image is put together again from its `n` numbers, as $\mathbf W\boldsymbol z$, to show what they keep. The camera starts out pointing at random.
"""

# %% [markdown] tags=["zh"]
r"""
## 实验：换一组坐标轴

把刚写的 `textbook_projection` 接到滑块上，把 400 张 $8\times8$ 像素（即 $d=64$）的手写数字降到 `n` 维。最右边用一张图片的 `n` 个新坐标把它拼回去（即 $\mathbf W\boldsymbol z$），看看还剩下什么。一开始，相机的方向是随机选的。
"""

# %% tags=["experiment"]
from scipy.spatial.distance import pdist
from sklearn.datasets import load_digits

from zhou_ch10.methods.knn import leave_one_out_errors

digits = load_digits()
images, digit = digits.data[:400], digits.target[:400]


@demo(n=range(1, 65))
def camera(ax1, ax2, ax3, n=10):
    tr(
        "Distances before and after a projection, and what is left of one digit.",
        "投影前后的距离，以及一张手写数字还剩下什么。",
    )
    directions = np.random.default_rng(0).normal(size=(64, 64))  # ← change this line || ← 改这一行
    Z, W = textbook_projection(images, directions, n)
    # pdist lists the distance of each pair of rows. || pdist 列出每两行之间的距离。
    ax1.plot(pdist(images[-40:]), pdist(Z[-40:]), ".")
    ax1.plot([0, 75], [0, 75])
    ax1.set(xlabel=tr("true distance", "真实距离"), ylabel=tr("after projection", "投影后的距离"))
    ax2.imshow(images[-1].reshape(8, 8), cmap="gray_r", vmin=0, vmax=16)
    ax2.set(title=tr("One image", "一张原图"), xticks=[], yticks=[])
    ax3.imshow((W @ Z[-1]).reshape(8, 8), cmap="gray_r", vmin=0, vmax=16)
    ax3.set(title=tr("What is left of it", "还剩下什么"), xticks=[], yticks=[])
    right = 1 - leave_one_out_errors(Z, digit, max_k=1)[0]
    return tr(f"1NN gets {right:.0%} right.", f"1NN 的留一法正确率是 {right:.0%}。")


# %% [markdown] tags=["en"]
r"""
Raise `n`. The dots climb towards the line and never cross it, and at 64 nothing is lost: the axes have only been turned. <span data-site="In the notebook you can give other directions on the marked line:">Then go back to 10, put one of these after the `=` on the marked line, and press **Shift+Enter**:</span>

- `np.eye(64)` makes each axis one pixel, which is feature selection. Ten of them show only the top of the image, and 1NN does worse than with ten at random.
- `images[:64].T` points the axes at real digits. Now ten numbers keep much more of each distance, and 1NN does better. **Good axes lie where the data are.**

How are the best axes found? kNN uses nothing but distances, so a natural wish is to keep the distances. That is the [next lesson](03_mds.ipynb).

## The same in scikit-learn

Its linear reducers all work alike: `fit` chooses the axes, `transform` applies them, and you find $\mathbf W^{\mathrm T}$ in `components_`, an axis a **row**. This course's reducers have `fit` and `transform` too. To judge one, put it before a learner in a `Pipeline`, and compare the scores with it and without. Here is the random camera, on all 1,797 digits. Unlike ours, it does not set its axes exactly at right angles, and it lengthens them so that distances are kept on average.
"""

# %% [markdown] tags=["zh"]
r"""
调大 `n`，各点向直线靠拢，但从不越过；到 64 时毫无损失，因为坐标轴只是转了个方向。<span data-site="在笔记本里，可以在标出的那一行换用别的方向：">再回到 10，把标出的那一行 `=` 右边换成下面一项，按 **Shift+Enter**：</span>

- `np.eye(64)`：每根轴就是一个像素，这正是特征选择。十个像素只看得到图片的顶部，1NN 的成绩还不如十根随机的轴。
- `images[:64].T`：让各轴指向真实的数字图片。同样是十维，距离保留得多得多，1NN 也更准。**数据在哪里，好的坐标轴就在哪里。**

最好的坐标轴怎么找？kNN 只用到距离，自然就想把距离保住。这正是[下一课](03_mds.ipynb)的内容。

## 在 scikit-learn 中怎么用

各种线性降维器的用法都一样：`fit` 选坐标轴，`transform` 做变换，$\mathbf W^{\mathrm T}$ 存在 `components_` 里，每**行**一根轴。本课程的降维器同样有 `fit` 和 `transform`。要评估降维的效果，就用 `Pipeline` 把它接在学习器前面，比较降维前后的成绩。下面对全部 1797 张图片做随机投影。与我们的函数不同，它的各轴并不严格垂直，而且加长了，使距离平均起来保持不变。
"""

# %%
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline
from sklearn.random_projection import GaussianRandomProjection

X, X_test, y, y_test = train_test_split(*load_digits(return_X_y=True), random_state=0)
knn = KNeighborsClassifier(1)
print(f"d  = 64: {knn.fit(X, y).score(X_test, y_test):.0%}")

model = Pipeline([("reduce", GaussianRandomProjection(20, random_state=0)), ("knn", knn)])
print(f"d′ = 20: {model.fit(X, y).score(X_test, y_test):.0%}")
print("components_:", model["reduce"].components_.shape)

# %% [markdown] tags=["en"]
r"""
Twenty random axes cost only a few points of accuracy. Notice also how well 1NN does in all 64 dimensions, where so few evenly spread samples would have no near neighbours at all. Handwriting is not evenly spread: almost no pattern of pixels is a digit. **The curse goes by the dimensions that the data really fill, not by the number of columns.**

*Digits: E. Alpaydin and C. Kaynak, UCI Machine Learning Repository, CC BY 4.0, as scikit-learn ships them.*

## Why reduce, and why not just select?

**Optional.** What else a reduction buys, and how it differs from choosing attributes.

The curse is not kNN's alone. Clustering, as by k-means, leans on distances too. And any model has more to fit with more attributes, so from the same samples it overfits more easily: as attributes are added, its score on new samples typically rises and then falls. A reduction can ease both. It also saves time and storage, removes some noise, merges attributes that repeat each other, and lets us draw the data. The price is lost information, and one more step to tune.

Making new attributes from the old, as this chapter does, is called **feature extraction**.

| | Feature selection (chapter 11) | Feature extraction |
|---|---|---|
| The new attributes are | some of the old, unchanged | mixtures of all the old |
| Their meaning | is kept | is often hard to name |
| For a new sample, measure | only those kept | all of them |
| Examples | score each attribute (*filter*); try subsets with the learner (*wrapper*); let training choose, as LASSO does (*embedded*) | PCA, LDA, kernel PCA, Isomap, LLE |

The cheapest extraction is the random camera above, a **random projection**. The Johnson–Lindenstrauss lemma says why it works: to keep all the distances among $m$ samples to within a share $\epsilon$, some multiple of $(\log m)/\epsilon^2$ random axes will very likely do, however large $d$ is.

## Exercises
"""

# %% [markdown] tags=["zh"]
r"""
只留 20 根随机的轴，正确率也只降了几个百分点。还要注意，1NN 在 64 维里的成绩非常好。假如这么少的样本是均匀分布的，它们谁也不会有真正近的邻居；但随便一种像素组合几乎都不是数字，手写数字远不是均匀分布的。**维数灾难看的是数据实际占据了几维，而不是表格有几列。**

*手写数字数据：E. Alpaydin 与 C. Kaynak，出自 UCI 机器学习库（CC BY 4.0），这里用的是 scikit-learn 自带的版本。*

## 降维有什么用，与特征选择有何不同

**选读。** 降维的其他好处，以及它与挑选属性的区别。

受维数灾难之害的不只是 kNN。k 均值等聚类方法同样依赖距离。而且属性越多，模型要拟合的东西就越多，样本数不变时更容易过拟合：不断添加属性，模型在新样本上的成绩通常先升后降。降维可以缓解这两个问题，还能节省时间和存储、去掉部分噪声、合并彼此重复的属性，并让数据可以画出来。代价是损失信息，也多了一个要调的环节。

像本章这样由原属性构造新属性，叫做**特征提取**。

| | 特征选择（第 11 章） | 特征提取 |
|---|---|---|
| 新属性是 | 原属性的一部分，原样保留 | 全部原属性的组合 |
| 属性的含义 | 不变 | 往往难以解释 |
| 新样本要测量 | 只测保留的属性 | 全部属性 |
| 例子 | 给各属性打分（过滤式）；用学习器试各个子集（包裹式）；像 LASSO 那样在训练中选出（嵌入式） | PCA、LDA、核 PCA、Isomap、LLE |

最省事的特征提取，就是上面用过的**随机投影**。Johnson–Lindenstrauss 引理说明了它为什么管用：要让 $m$ 个样本两两距离的相对误差都不超过 $\epsilon$，取 $(\log m)/\epsilon^2$ 量级的随机方向，就有很大把握做到，与 $d$ 多大无关。

## 练习
"""

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 1. Take the photograph

`X` has one row per sample. The camera's axes `w1` and `w2` are flat arrays, of length 1 and at right angles. Build $\mathbf W$ from them and apply (10.13). Return an array with one row per sample: its coordinate along `w1`, and then along `w2`.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 1：写出投影

`X` 每行一个样本；相机的两根轴 `w1`、`w2` 都是一维数组，长度为 1，互相垂直。用它们组成 $\mathbf W$，再套用式 (10.13)。返回的数组每行一个样本，两列依次是它在 `w1`、`w2` 上的坐标。
"""


# %% tags=["exercise"]
def my_projection(X, w1, w2):
    return ...


grade("curse.whole_method", my_projection)

# %% [markdown] tags=["en", "hint"]
r"""
The axes are the *columns* of $\mathbf W$. `np.column_stack` stands flat arrays side by side.

`X` is $m\times d$ and `W` is $d\times2$. Which product is $m\times2$?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
坐标轴是 $\mathbf W$ 的各**列**。`np.column_stack` 能把几个一维数组竖起来并排放好。

`X` 是 $m\times d$ 的，`W` 是 $d\times2$ 的，怎样相乘才得到 $m\times2$？
"""

# %% [markdown] tags=["en", "solution"]
r"""
Our `X` is the book's $\mathbf X^{\mathrm T}$. Transposing (10.13) reverses the product: $\mathbf Z^{\mathrm T}=\mathbf X^{\mathrm T}\mathbf W$.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
代码里的 `X` 是书中的 $\mathbf X^{\mathrm T}$。式 (10.13) 两边转置，乘积的顺序颠倒：$\mathbf Z^{\mathrm T}=\mathbf X^{\mathrm T}\mathbf W$。
"""


# %% tags=["solution"]
def my_projection(X, w1, w2):
    W = np.column_stack([w1, w2])
    return X @ W


# %% [markdown] tags=["en"]
r"""
## More exercises

**Optional.** Two by hand, a test for the curse, a bug to find, and the worst projection.
"""

# %% [markdown] tags=["zh"]
r"""
## 更多练习

**选读。** 两道手算题，检测维数灾难，找错，再找出最糟糕的投影。
"""

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 2. By hand

The columns of $\mathbf W$ are $\boldsymbol w_1=\frac13(2;1;2)$ and $\boldsymbol w_2=\frac13(1;2;-2)$. Use (10.13) to reduce the sample $\boldsymbol x=(6;9;3)$ to two dimensions.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 2：手算

$\mathbf W$ 的两列是 $\boldsymbol w_1=\frac13(2;1;2)$ 和 $\boldsymbol w_2=\frac13(1;2;-2)$。用式 (10.13) 把样本 $\boldsymbol x=(6;9;3)$ 降到二维。
"""

# %% tags=["exercise"]
z = [..., ...]

grade("curse.coordinates", z)

# %% [markdown] tags=["en", "hint"]
r"""
Each coordinate is an inner product: $z_1=\boldsymbol w_1^{\mathrm T}\boldsymbol x$.

Multiply matching entries and add. Leave the $\frac13$ until last.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
每个坐标都是一个内积：$z_1=\boldsymbol w_1^{\mathrm T}\boldsymbol x$。

对应分量相乘再相加，$\frac13$ 留到最后再乘。
"""

# %% [markdown] tags=["en", "solution"]
r"""
$z_1=\frac13(12+9+6)=9$ and $z_2=\frac13(6+18-6)=6$.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
$z_1=\frac13(12+9+6)=9$，$z_2=\frac13(6+18-6)=6$。
"""

# %% tags=["solution"]
z = [(12 + 9 + 6) / 3, (6 + 18 - 6) / 3]

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 3. How many more samples?

Your samples have 10 attributes, and are evenly spread. You want the nearest neighbours to be half as far away as they are now. Roughly how many times as many samples do you need?
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 3：要多少倍的样本

样本有 10 个属性，分布均匀。要让最近邻的距离缩短一半，样本数大约得变成原来的多少倍？
"""

# %% tags=["exercise"]
factor = ...

grade("curse.twice_as_close", factor)

# %% [markdown] tags=["en", "hint"]
r"""
Think of cells with a sample in each, and halve their width.

How many small cells does one old cell become on a line? In a square? In a cube?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
想象每个格子里有一个样本，再把格子的宽度减半。

在直线上，一格变成几格？在正方形里呢？在立方体里呢？
"""

# %% [markdown] tags=["en", "solution"]
r"""
Each cell splits in two along each of the ten attributes, which makes $2^{10}=1024$ cells.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
每个格子沿十个属性各一分为二，变成 $2^{10}=1024$ 格。
"""

# %% tags=["solution"]
factor = 2**10

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 4. Measure the curse

Write a test for the curse. `X` has one row per sample. Return the Euclidean distance from `query` to the nearest sample, divided by the distance to the farthest.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 4：检测维数灾难

写一个函数来检测维数灾难。`X` 每行一个样本；返回 `query` 到最近样本的欧氏距离与到最远样本的欧氏距离之比。
"""


# %% tags=["exercise"]
def nearest_over_farthest(X, query):
    return ...


grade("curse.ratio", nearest_over_farthest)

# %% [markdown] tags=["en", "hint"]
r"""
`X - query` takes the query from every row.

Square, add along each row, and take the root: one distance for each sample.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
`X - query` 会从每一行中减去测试样本。

平方，按行求和，再开平方，每个样本就得到一个距离。
"""

# %% [markdown] tags=["en", "solution"]
r"""
`np.linalg.norm` with `axis=1` gives the length of each row.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
`np.linalg.norm` 加上 `axis=1`，算的就是每一行的长度。
"""


# %% tags=["solution"]
def nearest_over_farthest(X, query):
    distances = np.linalg.norm(X - query, axis=1)
    return distances.min() / distances.max()


# %% [markdown] tags=["en", "question"]
r"""
### Exercise 5. Find the bug

`X` has one row per sample, and each column of `directions` points along a new axis. This should scale each axis to length 1, and then apply (10.13), returning a row for each sample. With one axis it is right. With two, the photograph comes out too small. Mend it.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 5：找错

`X` 每行一个样本，`directions` 的每一列是一根新轴的方向。这个函数本该先把每根轴的长度变成 1，再套用式 (10.13)，结果仍是每行一个样本。只有一根轴时结果正确；有两根轴时，“照片”却缩小了。请把它改好。
"""


# %% tags=["exercise"]
def photograph(X, directions):
    W = directions / np.linalg.norm(directions)
    return X @ W


grade("curse.photograph", photograph)

# %% [markdown] tags=["en", "hint"]
r"""
The product is right. Do the columns of `W` have length 1?

How many numbers does `np.linalg.norm(directions)` return? How many do you need?
"""

# %% [markdown] tags=["zh", "hint"]
r"""
乘法没有问题。`W` 各列的长度是 1 吗？

`np.linalg.norm(directions)` 返回几个数？你需要几个？
"""

# %% [markdown] tags=["en", "solution"]
r"""
With no `axis`, the squares of the whole matrix are added up. `axis=0` adds down each column.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
不指定 `axis`，求的是整个矩阵的平方和再开方。`axis=0` 才是每列各算各的。
"""


# %% tags=["solution"]
def photograph(X, directions):
    W = directions / np.linalg.norm(directions, axis=0)
    return X @ W


# %% [markdown] tags=["en", "question"]
r"""
### Exercise 6. The worst projection

Find the worst possible reduction to one dimension of the samples $(1;2;3)$, $(2;4;3)$ and $(1;3;4)$: a direction $\boldsymbol w$ for which $\boldsymbol w^{\mathrm T}\boldsymbol x$ is the same for all three. It may have any length but 0.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 6：最糟糕的投影

要把 $(1;2;3)$、$(2;4;3)$、$(1;3;4)$ 三个样本降到一维，请找出最糟糕的方向 $\boldsymbol w$，使三者的 $\boldsymbol w^{\mathrm T}\boldsymbol x$ 完全相同。$\boldsymbol w$ 的长度不限，但不能是 0。
"""

# %% tags=["exercise"]
w = [..., ..., ...]

grade("curse.blind", w)

# %% [markdown] tags=["en", "hint"]
r"""
Two samples land together when the inner product of $\boldsymbol w$ with their difference is 0.

The differences from the first sample are $(1;2;0)$ and $(0;1;1)$. Set the middle entry of $\boldsymbol w$ to 1, and solve for the other two.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
$\boldsymbol w$ 与两个样本之差的内积为 0，它们就会重合。

后两个样本与第一个的差是 $(1;2;0)$ 和 $(0;1;1)$。令 $\boldsymbol w$ 中间的分量为 1，解出另外两个。
"""

# %% [markdown] tags=["en", "solution"]
r"""
For $\boldsymbol w=(a;b;c)$ we need $a+2b=0$ and $b+c=0$. With $b=1$, all three samples land on $-3$.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
设 $\boldsymbol w=(a;b;c)$，需要 $a+2b=0$ 且 $b+c=0$。取 $b=1$，三个样本都落在 $-3$。
"""

# %% tags=["solution"]
w = [-2, 1, -1]

# %% [markdown] tags=["en"]
r"""
## Summary

1. Dense sampling takes $(1/\delta)^d$ samples: each new attribute multiplies the need.
2. In many dimensions the nearest neighbour is far away, and hardly nearer than the farthest sample.
3. Real data often fill only a few dimensions. Reducing to those can rescue kNN, if the right ones are kept.
4. Every linear reduction is $\mathbf Z=\mathbf W^{\mathrm T}\mathbf X$, (10.13): a photograph, whose axes are the columns of $\mathbf W$.
5. With axes of length 1 at right angles, distances only shrink. Methods differ in what they ask $\mathbf W$ to keep.

## A model answer for the exam

**Optional.** "What is the curse of dimensionality? Give the general form of a linear reduction, with its strengths and weaknesses", as you might write it.

**1.** kNN needs dense sampling: a training sample within a small distance $\delta$ of any query.

**2.** With $d$ attributes scaled to the range 0 to 1, that takes about $(1/\delta)^d$ samples, which grows exponentially with $d$.

**3.** So in many dimensions samples are sparse. Distances also cost more to compute, and become nearly all alike. This is the curse of dimensionality.

**4.** The remedies are feature selection and dimension reduction. Reduction can work because what matters for the task often lies in a low-dimensional embedding.

**5.** A linear reduction chooses $d'\le d$ axes $\boldsymbol w_j$, the columns of $\mathbf W\in\mathbb R^{d\times d'}$. Sample $i$'s new coordinates are $z_{ij}=\boldsymbol w_j^{\mathrm T}\boldsymbol x_i$: linear combinations of its attributes.

**6.** For all the samples, the columns of $\mathbf X\in\mathbb R^{d\times m}$,

(10.13)

**7.** If the axes are at right angles, it is an orthogonal transformation. Each method asks something else of the subspace, and so puts other conditions on $\mathbf W$.

**8.** Judge the result by a learner's performance before and after, or, in two or three dimensions, by eye.

**Strengths.** Samples become denser, distances cheaper, and some noise is removed. A new sample needs only one matrix product.

**Weaknesses.** Information is lost, and far samples may become neighbours. It cannot unbend curved data, and the new attributes are harder to interpret.

## On your own numbers

**Optional.** A projection of any small table.

<span data-site="Here is a small projection to check by hand. The notebook does the same for any numbers that you give it.">Put in any small samples and axes, and run the cell to check a projection that you worked by hand.</span>
"""

# %% [markdown] tags=["zh"]
r"""
## 小结

1. 密采样需要 $(1/\delta)^d$ 个样本：每多一个属性，需求就成倍增长。
2. 在高维空间里，最近邻很远，而且比最远的样本近不了多少。
3. 真实数据往往只占据少数几维。只要留对了方向，降维就能救回 kNN。
4. 线性降维都是式 (10.13)，即 $\mathbf Z=\mathbf W^{\mathrm T}\mathbf X$：好比拍照，$\mathbf W$ 的各列就是照片的坐标轴。
5. 各轴长度为 1 且两两垂直时，距离只会缩短。各种方法的区别，在于要求 $\mathbf W$ 保住什么。

## 考试怎么答

**选读。** “什么是维数灾难？写出线性降维的一般形式，并说明其优缺点”的参考答案。

**1.** k 近邻要求密采样：任一测试样本附近很小的距离 $\delta$ 内都有训练样本。

**2.** $d$ 个属性都归一化后，这大约需要 $(1/\delta)^d$ 个样本，随 $d$ 按指数增长。

**3.** 因此高维时样本稀疏；同时距离的计算量变大，各距离又趋于相同。这就是维数灾难。

**4.** 缓解的途径是特征选择和降维。降维之所以可行，是因为与任务有关的往往只是一个低维嵌入。

**5.** 线性降维选取 $d'\le d$ 根坐标轴 $\boldsymbol w_j$，作为 $\mathbf W\in\mathbb R^{d\times d'}$ 的各列。样本 $i$ 的新坐标 $z_{ij}=\boldsymbol w_j^{\mathrm T}\boldsymbol x_i$ 是原属性的线性组合。

**6.** 把全部样本作为 $\mathbf X\in\mathbb R^{d\times m}$ 的各列，则

(10.13)

**7.** 各轴两两正交时，它是正交变换。对子空间的要求不同，对 $\mathbf W$ 的约束就不同，由此得到不同的方法。

**8.** 评估时比较降维前后学习器的性能；降到二维或三维时，也可以画图观察。

**优点：** 样本更稠密，距离更好算，还能去掉一部分噪声；新样本只需做一次矩阵乘法。

**缺点：** 会损失信息，可能把相距很远的样本变成近邻；不能展开弯曲的数据；新属性不易解释。

## 换成你自己的数

**选读。** 任给几个样本，算出它们的投影。

<span data-site="下面是一个投影的小例子，可以先手算再核对。在笔记本里，可以换成你自己的数。">填入几个样本和几根坐标轴，运行单元格，就能核对你手算的投影。</span>
"""

# %%
my_samples = np.array([[5, 0, 2], [1, 3, 4], [0, 10, 1]])  # a row each || 每行一个样本
my_axes = np.array([[0.8, 0.6, 0], [0, 0, 1]])  # a row for each new axis || 每行一根新坐标轴
print(my_samples @ my_axes.T)  # a row for each sample || 结果也是每行一个样本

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
practise("02_curse")
