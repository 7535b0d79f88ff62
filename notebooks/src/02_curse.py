# %% [markdown] tags=["en"]
r"""
# Can the nearest neighbours be far away, and what can we do about it?

**Yes: with many attributes, even the nearest sample is far off, and we could never collect enough data to change that.** This is the curse of dimensionality. The way out is that real data seldom need all their attributes, so we can describe them with fewer.

In about 40 minutes you will be able to

- work out how many samples kNN would need, and how far away the nearest one is;
- explain why useless attributes ruin kNN, and when a reduction rescues it;
- read (10.13), $\mathbf Z=\mathbf W^{\mathrm T}\mathbf X$, as taking a photograph.

This is the beginning and the end of section 10.2 of the book. Click **▶ Run lesson** in the toolbar to wake the sliders (elsewhere, run all cells).
"""

# %% [markdown] tags=["zh"]
r"""
# 最近邻会不会很远？该怎么办？

**会。属性一多，连最近的样本也离得很远，再怎么收集数据都无济于事。** 这就是维数灾难（curse of dimensionality）。好在真实的数据很少用得上那么多维，可以设法用更少的维数来描述它们。

学完这一课（约 40 分钟），你将能够：

- 算出 kNN 需要多少样本，最近邻又有多远；
- 说清楚无用的属性为什么会拖垮 kNN，降维什么时候救得了它；
- 把式 (10.13)，即 $\mathbf Z=\mathbf W^{\mathrm T}\mathbf X$，理解成“拍一张照片”。

本课对应书中 10.2 节的开头和结尾。先点工具栏上的 **▶ 运行本课**，滑块才能拖动（在其他环境中，运行所有单元格即可）。
"""

# %% tags=["setup"]
import numpy as np

from zhou_ch10 import start_lesson
from zhou_ch10.explorers import curse as explore
from zhou_ch10.language import tr
from zhou_ch10.study import check, check_at_most, grade

start_lesson(tr("en", "zh"))

# %% [markdown] tags=["en"]
r"""
## Twelve melons

The [last lesson](01_knn.ipynb) made a promise for 1NN, on one condition: *dense sampling*. Wherever a query lands, a training sample must be close by. What does that cost?

Measure twelve melons for density, from 0 to 1, and cut that range into 4 cells. Call a melon "close" if it is in the query's cell. Twelve melons cover 4 cells easily. Now measure sugar too: $4\times4=16$ cells. Add weight: $4\times4\times4=64$ cells, and still only twelve melons. The number of attributes, $d$, is the **dimension**.
"""

# %% [markdown] tags=["zh"]
r"""
## 十二个西瓜

[上一课](01_knn.ipynb)对 1NN 的保证有个前提，就是**密采样**：不管测试样本落在哪里，附近都得有训练样本。这要付出多大的代价？

给十二个瓜量密度，取值从 0 到 1，把这个范围切成 4 格；和测试样本同在一格就算“近”。十二个瓜占满 4 格不成问题。再量含糖率，就有 $4\times4=16$ 格；再量重量，就有 $4\times4\times4=64$ 格，可瓜还是那十二个。属性的个数 $d$ 就叫**维数**。
"""

# %%
rng = np.random.default_rng(0)
explore.empty_cells(rng.random((12, 3)))

# %% [markdown] tags=["en"]
r"""
With three attributes most cells are empty, so most queries have no close melon. Each new attribute **multiplies** the number of cells. If the cells have width $\delta$, each attribute has $1/\delta$ of them, and putting a sample in every cell takes at least

$$\Big(\frac1\delta\Big)^d\ \text{samples.}$$

The book takes $\delta=0.001$, which makes $1000^d$. Suppose that you could collect a billion samples a second: three attributes would take one second. What about more? (Python writes $10^{18}$ as `1e+18`.)
"""

# %% [markdown] tags=["zh"]
r"""
才三个属性，大部分格子就空了，测试样本多半找不到“近”的瓜。每多一个属性，格子数就**成倍**增长。设格子的宽度为 $\delta$，每个属性就有 $1/\delta$ 格；要让每格都有样本，至少需要

$$\Big(\frac1\delta\Big)^d\ \text{个样本。}$$

书中取 $\delta=0.001$，也就是需要 $1000^d$ 个。假设你每秒能收集十亿个样本，那么三个属性只要一秒。属性再多些呢？（Python 把 $10^{18}$ 写成 `1e+18`。）
"""

# %%
for d in (5, 6, 10, 20):
    count = 1000.0**d
    years = count / 1e9 / (365 * 24 * 3600)
    print(f"d = {d:2}:  {count:.0e}", tr("samples,", "个，"), f"{years:.2g}", tr("years", "年"))

# %% [markdown] tags=["en"]
r"""
Six attributes already take 32 years. Twenty need $10^{60}$ samples, and a photograph has an attribute for every pixel. **Collecting faster will not help:** a thousand times the speed pays for just one more attribute.

## The ball inside the cube

Our instincts about space were formed in two and three dimensions. Let us see how far they can be trusted.

Let each attribute run from −1 to 1, so that the samples fill a cube, and put the query at its centre. The samples within distance 1 form a ball, which touches every wall. That is a generous idea of "near". What share of the cube is in it?

On paper: with $d=2$, a circle of area $\pi$ sits in a square of area 4, and takes 78.5% of it. With $d=3$, a ball of volume $\frac43\pi$ sits in a cube of volume 8, and takes 52.4%. In general the cube has volume $2^d$, and the ball's volume $V_d$ obeys

$$V_1=2,\qquad V_2=\pi,\qquad V_d=\frac{2\pi}d\,V_{d-2}.$$

We borrow that rule from calculus, and test it by throwing 200,000 darts at random into the cube. The share that hit the ball should be its share of the volume.
"""

# %% [markdown] tags=["zh"]
r"""
六个属性就要收集 32 年；二十个属性需要 $10^{60}$ 个样本。而一张照片，每个像素都是一个属性。**收集得再快也没有用：** 速度提高到一千倍，也只够多添一个属性。

## 立方体里的球

我们对空间的直觉是在二维、三维里养成的。到了高维，它还靠得住吗？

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
# Few darts hit at d = 10, so allow 10% for luck. || d = 10 时命中的飞镖很少，所以允许 10% 的抽样误差。
check(tr("darts / formula ≈ 1", "飞镖 / 公式 ≈ 1"), hits / formula, 1, tolerance=0.1)
explore.ball_in_cube(darts, hits, formula)

# %% [markdown] tags=["en"]
r"""
With ten attributes the ball holds about 0.25% of the cube. The rest is out in the corners. To be in the ball, the *sum* of a sample's squared attributes must stay below 1, and every new attribute adds to that sum.

## How far is the nearest neighbour?

Let us be kind to kNN, and do away with the corners. Spread $m$ samples evenly in a ball of radius 1, with the query at the centre. We can find the distance to its nearest neighbour in three steps.

To test each step we take $d=4$, and deal the darts that hit the ball into 5,000 training sets of $m=10$.

### Step 1. One sample

Shrink a circle to half its radius and it keeps $(\frac12)^2$ of its area; a ball keeps $(\frac12)^3$ of its volume. Every dimension shrinks, so in $d$ dimensions a ball of radius $r$ has $r^d$ of the whole volume. As the samples are spread evenly,

$$P(\text{a given sample is within }r)=r^d.$$

For $r=\frac12$ and $d=4$, that is $\frac1{16}=0.0625$.
"""

# %% [markdown] tags=["zh"]
r"""
十个属性时，球只占立方体的约 0.25%，其余的体积全在角落里。要落进球内，各属性的平方**之和**不能超过 1，而每多一个属性，这个和就又大了一点。

## 最近邻有多远

我们对 kNN 再客气些，把角落去掉：让 $m$ 个样本均匀分布在半径为 1 的球里，测试样本在球心。只要三步，就能算出它到最近邻的距离。

为了检验每一步，我们取 $d=4$，把落进球里的飞镖当作样本，每 $m=10$ 支一组，分出 5000 个训练集。

### 第 1 步：一个样本

半径减半，圆的面积变成原来的 $(\frac12)^2$，球的体积变成 $(\frac12)^3$。每一维都在缩小，所以在 $d$ 维空间里，半径为 $r$ 的小球占总体积的 $r^d$。样本是均匀分布的，于是

$$P(\text{某个样本的距离不超过 }r)=r^d.$$

取 $r=\frac12$、$d=4$，就是 $\frac1{16}=0.0625$。
"""

# %%
d, m, r = 4, 10, 0.5
lengths = np.linalg.norm(darts[:, :d], axis=1)
inside = lengths[lengths <= 1]
# A row for each training set: its m distances from the centre. || 每行是一个训练集：其中 m 个样本到球心的距离。
distances = inside[: 5000 * m].reshape(5000, m)
check(
    tr("One sample within r", "一个样本落在 r 以内"), np.mean(distances <= r), r**d, tolerance=0.05
)

# %% [markdown] tags=["en"]
r"""
### Step 2. All the samples

The nearest sample is beyond $r$ exactly when *every* sample is. Each is beyond $r$ with chance $1-r^d$. They are drawn independently, so the $m$ chances multiply:

$$P(\text{the nearest is beyond }r)=\big(1-r^d\big)^m.$$

Here $(\frac{15}{16})^{10}\approx0.52$.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 2 步：全部样本

最近邻在 $r$ 之外，就是说**每个**样本都在 $r$ 之外。单个样本在 $r$ 之外的概率是 $1-r^d$；各样本相互独立，$m$ 个概率相乘：

$$P(\text{最近邻的距离超过 }r)=\big(1-r^d\big)^m.$$

这里是 $(\frac{15}{16})^{10}\approx0.52$。
"""

# %%
nearest = distances.min(axis=1)
check(tr("All beyond r", "全都在 r 之外"), np.mean(nearest > r), (1 - r**d) ** m, tolerance=0.05)

# %% [markdown] tags=["en"]
r"""
### Step 3. Solve for the typical distance

The nearest distance changes from one training set to the next. Its **median** is the value that it exceeds half the time. So set the chance in step 2 equal to $\frac12$, and undo the operations one by one:

$$\begin{aligned}\big(1-r^d\big)^m&=\tfrac12\\1-r^d&=\big(\tfrac12\big)^{1/m}&&\text{take the }m\text{-th root}\\r^d&=1-\big(\tfrac12\big)^{1/m}&&\text{rearrange}\\r&=\Big(1-\big(\tfrac12\big)^{1/m}\Big)^{1/d}&&\text{take the }d\text{-th root}\end{aligned}$$

Here $r\approx0.51$. More samples make the bracket small, but then comes the $d$-th root, and a high root pulls a small number back towards 1. The square root of 0.001 is about 0.03, but its 20th root is 0.71.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 3 步：解出典型的距离

换一个训练集，最近邻的距离就不一样。我们取它的**中位数**：比它远和比它近的机会各占一半。所以令第 2 步的概率等于 $\frac12$，再一层层解出 $r$：

$$\begin{aligned}\big(1-r^d\big)^m&=\tfrac12\\1-r^d&=\big(\tfrac12\big)^{1/m}&&\text{两边开 }m\text{ 次方}\\r^d&=1-\big(\tfrac12\big)^{1/m}&&\text{移项}\\r&=\Big(1-\big(\tfrac12\big)^{1/m}\Big)^{1/d}&&\text{两边开 }d\text{ 次方}\end{aligned}$$

这里 $r\approx0.51$。样本越多，括号里的数越小；可后面还要开 $d$ 次方，很小的数一开高次方，又被拉回到 1 附近。比如 0.001 开平方约为 0.03，开 20 次方却是 0.71。
"""

# %%
median = (1 - 0.5 ** (1 / m)) ** (1 / d)
check(tr("The median distance", "距离的中位数"), np.median(nearest), median, tolerance=0.02)

# %% [markdown] tags=["en"]
r"""
We cannot draw a ball in twenty dimensions. But we can draw each sample at its true distance from the centre, in an arbitrary direction, like a dart on a board.
"""

# %% [markdown] tags=["zh"]
r"""
二十维的球画不出来。不过我们可以只保留每个样本到球心的真实距离，方向随意，像飞镖扎在靶上那样把它们画出来。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** 300 samples are spread evenly in a ball. In 2 dimensions, the one nearest the centre is about 5% of the way to the edge. How far is it in 20 dimensions? And with ten times the samples?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 300 个样本均匀分布在一个球里。二维时，离球心最近的样本大约在半径的 5% 处。二十维时它在哪里？样本增加到 3000 个呢？
"""

# %%
explore.NearestNeighbour()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Raise $d$, and a hole opens around the query. At $d=20$ even its *nearest* neighbour is typically 74% of the way to the edge.
- Ten times the samples only brings that down to 66%.
- The samples are still spread evenly. They crowd at the edge because that is where the volume is: a melon in 100 dimensions is nearly all rind.

## Everyone is equally far

Perhaps far neighbours would do, so long as they are clearly nearer than the rest? Take 1,000 samples and a query, with every attribute drawn evenly between 0 and 1, and look at all 1,000 distances.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 增大 $d$，测试样本周围就出现一个空洞。$d=20$ 时，连**最近**的样本通常也远在半径的 74% 处。
- 样本增加到十倍，也只能降到 66%。
- 样本仍然是均匀分布的。它们挤在边上，是因为体积几乎都在边上：一百维的西瓜，差不多全是瓜皮。

## 大家都一样远

近邻远一点也许不要紧，只要明显比别的样本近就行？取 1000 个样本和一个测试样本，每个属性都在 0 到 1 之间均匀取值，看看这 1000 个距离是怎么分布的。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Of 1,000 random samples in a square, the nearest to a query is about 2% as far away as the farthest. What is that figure in 1,000 dimensions?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 正方形里有 1000 个随机样本，到测试样本的最近距离约为最远距离的 2%。到了 1000 维，这个比例是多少？
"""

# %%
explore.Concentration()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- The distances bunch together, or **concentrate**. At $d=1000$ the nearest is 89% as far as the farthest, and "nearest" has almost lost its meaning.
- Press *Two hidden causes*. There are still 1,000 attributes, but each is a mixture of the same two numbers, and the curse is gone. Remember this: it is the way out.

Why do they concentrate? A squared distance is a sum of $d$ squared gaps, one for each attribute. Think of adding up dice. One die gives 3.5, give or take 1.7, which is about half of it. A hundred dice give 350, give or take only 17, a twentieth, because high and low throws cancel.

That "give or take" is the standard deviation. For $d$ independent terms the mean of the sum grows like $d$, and its standard deviation only like $\sqrt d$. Divide the second by the first: **the relative spread shrinks like $\sqrt d/d=1/\sqrt d$.**
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 距离越来越**集中**。$d=1000$ 时，最近距离是最远距离的 89%，“最近”二字几乎失去了意义。
- 点“两个隐藏因素”。属性仍有 1000 个，但每个都是同样两个数的组合，灾难就消失了。记住这一点，出路就在这里。

距离为什么会集中？距离的平方是 $d$ 项之和，每个属性贡献一项。这就像掷骰子：一颗骰子平均 3.5 点，上下波动约 1.7，将近均值的一半；一百颗的总和平均 350 点，波动却只有 17 左右，是均值的二十分之一，因为大点和小点互相抵消了。

这里的“波动”就是标准差。$d$ 项相互独立时，和的均值与 $d$ 成正比，标准差却只与 $\sqrt d$ 成正比。用标准差除以均值，可见**相对波动按 $\sqrt d/d=1/\sqrt d$ 缩小。**
"""

# %%
gaps = rng.random((5000, 100)) - rng.random((5000, 100))  # 5,000 pairs || 5000 对样本
spread = {}
for d in (1, 4, 25, 100):
    squared = (gaps[:, :d] ** 2).sum(axis=1)
    spread[d] = squared.std() / squared.mean()
    print(f"d = {d:3}:", tr("relative spread", "相对波动"), f"{spread[d]:.2f}")
shrunk_by = [spread[1] / spread[d] for d in (4, 25, 100)]
check(tr("It shrinks by a factor of √d", "缩小的倍数是 √d"), shrunk_by, [2, 5, 10], tolerance=0.02)

# %% [markdown] tags=["en"]
r"""
Sparse samples and distances that tell us little: together these are the **curse of dimensionality**.

## The way out

A thousand photographs of a turning teapot have a million pixels each, but only one thing changes: the angle. Real data are often like this. What matters lies in a space of few dimensions, *embedded* in the space of attributes. **Dimension reduction** looks for that small space, where the samples are dense again. (The other remedy, *feature selection*, keeps some of the attributes as they are. It is the book's chapter 11.)

Let us try it. The 180 samples below have two useful attributes, each with standard deviation 1, that form a chessboard of two classes. We add attributes of pure noise. Then we reduce to two dimensions, keeping the two directions along which the samples spread most widely. The next two lessons show how; the reduction sees no labels, and is not told which attributes are noise.

On the left, each sample is drawn at its two useful attributes, and joined to its nearest neighbour by *all* the attributes. The line is black if that neighbour is of the wrong class. In the middle are the samples after the reduction, each joined to its nearest neighbour there.
"""

# %% [markdown] tags=["zh"]
r"""
样本稀疏，距离又说明不了问题，两者合起来就是**维数灾难**。

## 出路：降维

给转动的茶壶拍一千张照片，每张都有上百万个像素，可真正在变的只有一样：角度。真实数据常常如此，要紧的信息位于一个低维空间中，只是被**嵌入**（embedding）到了高维的属性空间里。**降维**（dimension reduction）就是要把这个低维空间找出来，让样本重新变得稠密。（另一条出路是**特征选择**，即原样保留一部分属性，见书中第 11 章。）

来试一试。下面 180 个样本有两个有用的属性，标准差都是 1，两类样本排成棋盘状。我们先添上一些纯噪声属性，再降到二维，只保留样本散得最开的两个方向。具体做法留到后两课；降维时不看标记，也不知道哪些属性是噪声。

左图按两个有用的属性画出各样本，再把它和按**全部**属性找到的最近邻连起来；连到另一类的，画成黑线。中图则是降维之后的样本和最近邻。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** Two attributes separate the classes perfectly. We keep them, and add 200 attributes of faint noise. No information is lost, so can 1NN get worse?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 有两个属性能把两类完全分开。保留它们，再添上 200 个微弱的噪声属性。信息一点没少，1NN 会变差吗？
"""

# %%
explore.NoiseDimensions()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Press *Rescued*. With 200 quiet noise attributes 1NN gets 41% wrong, not much better than tossing a coin. Each adds only a little to a distance, but together they drown the two that matter.
- The reduction finds the chessboard again, and the error falls to 1%. **Throwing dimensions away made the learner better.** Comparing a learner before and after is the usual way to judge a reduction.
- Press *Beyond rescue*. Now the noise spreads more widely than the useful attributes, so the reduction keeps the noise. Wide is not the same as useful.

## A reduction is a photograph

You already know one way to go from three dimensions to two. A camera keeps "across" and "up", and loses depth. (Ours stands far away, so there is no perspective.) Each dot of this teapot is a sample with three attributes, $x_1$, $x_2$ and $x_3$. Drag it round.
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 点“降维救场”。添上 200 个弱噪声属性，1NN 就错了 41%，比抛硬币好不了多少。每个噪声属性对距离的影响都很小，合起来却淹没了真正有用的那两个。
- 降维把棋盘找了回来，错误率降到 1%。**扔掉一些维度，学习器反而更好了。** 比较降维前后学习器的性能，正是评估降维效果的常用办法。
- 点“救不回来”。这时噪声比有用的属性散得更开，降维留下的就成了噪声。散得开，不等于有用。

## 降维就是拍照

从三维降到二维，其实你早就会了：相机留下“左右”和“上下”，丢掉“远近”。（我们的相机离得很远，没有近大远小。）下面这把茶壶上，每个点都是一个样本，有 $x_1$、$x_2$、$x_3$ 三个属性。拖着它转一转。
"""

# %% [markdown] tags=["en", "predict"]
r"""
**Predict.** You may take one photograph of a teapot. Which view loses the most? Can two points ever be farther apart in the photograph than they really are?
"""

# %% [markdown] tags=["zh", "predict"]
r"""
**先猜一猜：** 给茶壶只拍一张照片，从哪个方向拍损失最大？两个点在照片上的距离，有可能比实际距离还大吗？
"""

# %%
explore.Photograph()

# %% [markdown] tags=["en"]
r"""
**What to notice**

- Press *Down the spout*. This view keeps only 35% of the squared distances, against 82% from the side and 84% from above. Here spout and handle, at opposite ends of the pot, land on the same spot: **a reduction can make false neighbours.**
- No dot on the right ever rises above the diagonal. Distances only shrink, and in a good view they shrink little.
- The six numbers in the middle are all there is to a view. From the side they just pick out $x_1$ and $x_3$; at a slant they mix the attributes.

### Step 1. One coordinate

Let us see what those numbers do. The camera's "across" is an arrow $\boldsymbol w_1$ of length 1. How far along it a sample $\boldsymbol x$ lies, its [projection](A_maths.ipynb#Projection), is their **inner product** $\boldsymbol w_1^{\mathrm T}\boldsymbol x$: multiply matching entries, and add up. "Up" is a second arrow, $\boldsymbol w_2$. On paper:

$$\boldsymbol w_1=\begin{pmatrix}0.6\\0.8\\0\end{pmatrix},\quad\boldsymbol w_2=\begin{pmatrix}0\\0\\1\end{pmatrix},\quad\boldsymbol x=\begin{pmatrix}3\\4\\1\end{pmatrix}:\qquad\begin{aligned}\boldsymbol w_1^{\mathrm T}\boldsymbol x&=0.6\cdot3+0.8\cdot4+0\cdot1=5\\\boldsymbol w_2^{\mathrm T}\boldsymbol x&=0\cdot3+0\cdot4+1\cdot1=1\end{aligned}$$

So this sample appears at $\boldsymbol z=(5;1)$. The semicolon is the book's way of writing a column on one line. Each new attribute is a weighted sum of the old ones, which is what **linear** means.

### Step 2. Both coordinates

Stand the arrows side by side, as the columns of a matrix $\mathbf W=(\boldsymbol w_1,\boldsymbol w_2)$. The **transpose** $\mathbf W^{\mathrm T}$ has them as rows, and a matrix times a column takes the inner product of each row with that column. So both sums are one product:

$$\boldsymbol z=\mathbf W^{\mathrm T}\boldsymbol x=\begin{pmatrix}0.6&0.8&0\\0&0&1\end{pmatrix}\begin{pmatrix}3\\4\\1\end{pmatrix}=\begin{pmatrix}5\\1\end{pmatrix}$$
"""

# %% [markdown] tags=["zh"]
r"""
**看点**

- 点“对着壶嘴拍”，距离的平方和只剩 35%（从侧面拍是 82%，从正上方拍是 84%），分处两端的壶嘴和壶把落到了同一个位置：**降维可能制造出假的近邻。**
- 右图中没有一个点跑到对角线上方。距离只会缩短；视角选得好，就缩得少。
- 一个视角，说到底就是中间那六个数。从侧面拍，它们只是挑出了 $x_1$ 和 $x_3$；斜着拍，就把几个属性混合了起来。

### 第 1 步：一个坐标

来看看这些数是怎么起作用的。相机的“向右”是一个长度为 1 的向量 $\boldsymbol w_1$。样本 $\boldsymbol x$ 沿这个方向走了多远，也就是它的[投影](A_maths.ipynb#投影)，等于两者的**内积**：对应分量相乘再相加，记作 $\boldsymbol w_1^{\mathrm T}\boldsymbol x$。“向上”则是另一个向量 $\boldsymbol w_2$。手算一下：

$$\boldsymbol w_1=\begin{pmatrix}0.6\\0.8\\0\end{pmatrix},\quad\boldsymbol w_2=\begin{pmatrix}0\\0\\1\end{pmatrix},\quad\boldsymbol x=\begin{pmatrix}3\\4\\1\end{pmatrix}:\qquad\begin{aligned}\boldsymbol w_1^{\mathrm T}\boldsymbol x&=0.6\cdot3+0.8\cdot4+0\cdot1=5\\\boldsymbol w_2^{\mathrm T}\boldsymbol x&=0\cdot3+0\cdot4+1\cdot1=1\end{aligned}$$

所以这个样本出现在照片的 $\boldsymbol z=(5;1)$ 处（书中用分号表示列向量）。每个新属性都是原属性的加权和，所谓**线性**，就是这个意思。

### 第 2 步：两个坐标一起算

把两个向量并排放好，作为矩阵的两列：$\mathbf W=(\boldsymbol w_1,\boldsymbol w_2)$。**转置**之后，它们成了 $\mathbf W^{\mathrm T}$ 的两行；而矩阵乘列向量，就是每一行分别与它做内积。于是两个算式合成了一次乘法：

$$\boldsymbol z=\mathbf W^{\mathrm T}\boldsymbol x=\begin{pmatrix}0.6&0.8&0\\0&0&1\end{pmatrix}\begin{pmatrix}3\\4\\1\end{pmatrix}=\begin{pmatrix}5\\1\end{pmatrix}$$
"""

# %%
w1, w2, x = np.array([0.6, 0.8, 0]), np.array([0, 0, 1]), np.array([3, 4, 1])
W = np.column_stack([w1, w2])
check(tr("Two inner products", "两次内积"), [(w1 * x).sum(), (w2 * x).sum()], [5, 1])
check("z = Wᵀx", W.T @ x, [5, 1])  # @ is the matrix product || @ 是矩阵乘法

# %% [markdown] tags=["en"]
r"""
### Step 3. The whole data set

Stand the $m$ samples side by side too, as the columns of $\mathbf X$. A matrix product treats each column separately, so one line photographs them all:

$$\mathbf Z=\mathbf W^{\mathrm T}\mathbf X\tag{10.13}$$

| Symbol | Meaning | Shape | Here |
|---|---|---|---|
| $\mathbf X$ | a column of $d$ old attributes for each sample | $d\times m$ | $3\times4$ |
| $\mathbf W$ | the **transformation matrix**: a column for each of the $d'$ new axes | $d\times d'$ | $3\times2$ |
| $\mathbf Z$ | a column of $d'$ new attributes for each sample | $d'\times m$ | $2\times4$ |

$$\begin{pmatrix}0.6&0.8&0\\0&0&1\end{pmatrix}\begin{pmatrix}3&6&7&5\\4&8&1&0\\1&1&1&4\end{pmatrix}=\begin{pmatrix}5&10&5&3\\1&1&1&4\end{pmatrix}$$

Nothing here depends on 3 and 2: the same line takes 1,000 attributes down to 10. NumPy and scikit-learn keep samples in *rows*, and there it reads `rows @ W`.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 3 步：整个数据集

把 $m$ 个样本也并排放好，作为 $\mathbf X$ 的各列。矩阵乘法对每一列分别进行，所以一个式子就把它们全拍了下来：

$$\mathbf Z=\mathbf W^{\mathrm T}\mathbf X\tag{10.13}$$

| 符号 | 含义 | 形状 | 本例 |
|---|---|---|---|
| $\mathbf X$ | 每列是一个样本的 $d$ 个原属性 | $d\times m$ | $3\times4$ |
| $\mathbf W$ | **变换矩阵**，每列是一根新坐标轴，共 $d'$ 根 | $d\times d'$ | $3\times2$ |
| $\mathbf Z$ | 每列是一个样本的 $d'$ 个新属性 | $d'\times m$ | $2\times4$ |

$$\begin{pmatrix}0.6&0.8&0\\0&0&1\end{pmatrix}\begin{pmatrix}3&6&7&5\\4&8&1&0\\1&1&1&4\end{pmatrix}=\begin{pmatrix}5&10&5&3\\1&1&1&4\end{pmatrix}$$

这里的 3 和 2 并不特殊，把 1000 个属性降到 10 个，用的也是这个式子。NumPy 和 scikit-learn 习惯每**行**一个样本，那时就写成 `rows @ W`。
"""

# %%
X = np.array([[3, 6, 7, 5], [4, 8, 1, 0], [1, 1, 1, 4]])
Z = W.T @ X
check(tr("(10.13), as on paper", "式 (10.13)，与手算一致"), Z, [[5, 10, 5, 3], [1, 1, 1, 4]])
rows = X.T
check(tr("With samples in rows", "每行一个样本时"), rows @ W, Z.T)

# %% [markdown] tags=["en"]
r"""
### Step 4. What is lost

Samples 1 and 2, the first two columns of $\mathbf X$, differ by $(3;4;0)$. They are 5 apart, and still 5 apart in the photograph. Samples 1 and 3 differ by $(4;-3;0)$. They too are 5 apart, yet both land on $(5;1)$: one hides behind the other. Divide their difference by 5, and you have the camera's line of sight, $\boldsymbol w_3=(0.8;-0.6;0)$.

The arrows $\boldsymbol w_1$, $\boldsymbol w_2$ and $\boldsymbol w_3$ have length 1 and are at right angles (any two have inner product 0): they are an [orthonormal basis](A_maths.ipynb#Orthonormal-bases). The book calls a $\mathbf W$ whose columns are at right angles an *orthogonal transformation*.

With such axes, Pythagoras splits every squared distance into the part in the photograph and the part in depth. With $\lVert\cdot\rVert$ for length,

$$\lVert\boldsymbol x_i-\boldsymbol x_j\rVert^2=\lVert\boldsymbol z_i-\boldsymbol z_j\rVert^2+\big(\boldsymbol w_3^{\mathrm T}(\boldsymbol x_i-\boldsymbol x_j)\big)^2.$$

Try samples 1 and 4. They differ by $(2;-4;3)$, so the left side is $4+16+9=29$. In the photograph they differ by $(-2;3)$, which gives $4+9=13$. In depth they differ by $0.8\cdot2+0.6\cdot4=4$, whose square is the missing 16. A square is never negative, and that is why distances can shrink but never grow.
"""

# %% [markdown] tags=["zh"]
r"""
### 第 4 步：丢掉了什么

样本 1 和 2（$\mathbf X$ 的前两列）之差是 $(3;4;0)$，相距 5，在照片上仍然相距 5。样本 1 和 3 之差是 $(4;-3;0)$，也相距 5，却都落在了 $(5;1)$：一个挡住了另一个。把这个差除以 5，就是相机的视线方向 $\boldsymbol w_3=(0.8;-0.6;0)$。

$\boldsymbol w_1$、$\boldsymbol w_2$、$\boldsymbol w_3$ 的长度都是 1，又两两垂直（内积为 0），构成一组[标准正交基](A_maths.ipynb#标准正交基)。各列两两垂直的 $\mathbf W$，书中叫做**正交变换**。

有了这样的坐标轴，由勾股定理，距离的平方可以拆成两份，一份在照片上，一份在纵深里。用 $\lVert\cdot\rVert$ 表示长度：

$$\lVert\boldsymbol x_i-\boldsymbol x_j\rVert^2=\lVert\boldsymbol z_i-\boldsymbol z_j\rVert^2+\big(\boldsymbol w_3^{\mathrm T}(\boldsymbol x_i-\boldsymbol x_j)\big)^2.$$

拿样本 1 和 4 试试。两者之差是 $(2;-4;3)$，左边等于 $4+16+9=29$。在照片上差 $(-2;3)$，得 $4+9=13$；在纵深上差 $0.8\cdot2+0.6\cdot4=4$，平方正好是缺的那 16。平方不会是负数，所以距离只可能缩短，不可能变长。
"""

# %%
from scipy.spatial.distance import pdist  # a distance for each pair of rows || 每两行之间的距离

depth = np.array([[0.8, -0.6, 0]]) @ X
check(tr("Pythagoras", "勾股定理"), pdist(X.T) ** 2, pdist(Z.T) ** 2 + pdist(depth.T) ** 2)
check_at_most(tr("Distances only shrink", "距离只会缩短"), pdist(Z.T), pdist(X.T))

# %% [markdown] tags=["en"]
r"""
## Photographing handwriting

Every linear reduction is (10.13). **The methods differ only in how they choose $\mathbf W$.** Here are 1,797 handwritten digits of $8\times8$ pixels, so $d=64$, and two cameras. One points in a random direction. The other is aimed by principal component analysis (PCA, [lesson 4](04_pca.ipynb)), to keep the most spread.

You need not know yet how PCA finds its $\mathbf W$. Just see that, once the mean image has been subtracted, its `transform` is nothing but our product.
"""

# %% [markdown] tags=["zh"]
r"""
## 给手写数字拍照

所有的线性降维都是式 (10.13)，**各种方法的区别只在于怎么选 $\mathbf W$。** 下面是 1797 张 $8\times8$ 像素的手写数字，即 $d=64$。我们准备两台相机：一台随便对着一个方向；另一台由主成分分析（PCA，见[第 4 课](04_pca.ipynb)）来摆，让样本散得最开。

PCA 怎样找到 $\mathbf W$，现在不必管。先确认一件事：每个样本减去均值之后，它的 `transform` 就只是这一次矩阵乘法。
"""

# %%
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA as ScikitPCA

from zhou_ch10 import PCA

images, digit = load_digits(return_X_y=True)  # a row each || 每行一个样本
centred = images - images.mean(axis=0)
for name, pca in [("zhou_ch10", PCA(2)), ("scikit-learn", ScikitPCA(2))]:
    W = pca.fit(images).components_.T  # 64 × 2
    difference = pca.transform(images) - centred @ W
    check(f"{name}: transform − (10.13)", np.abs(difference).max(), 0)

# %%
widest = PCA(20).fit(images).components_.T  # W, 64 × 20
arrows = np.random.default_rng(0).standard_normal((64, 20))
# qr gives the columns length 1 and sets them at right angles. || qr 把各列变成长度为 1、两两垂直的向量。
random = np.linalg.qr(arrows)[0]
explore.two_photographs(centred @ random[:, :2], centred @ widest[:, :2], digit)

# %% [markdown] tags=["en"]
r"""
Each dot is an image, coloured by its digit. The random view jumbles the digits; the widest begins to sort them. In two or three dimensions we can judge a reduction by eye like this. With more, we ask a learner. This is the leave-one-out accuracy of 1NN, keeping the first $d'$ columns of each $\mathbf W$.
"""

# %% [markdown] tags=["zh"]
r"""
每个点是一张图片，颜色表示它是哪个数字。随机的视角下，各个数字混成一团；散得最开的视角下，它们已经初步分开。降到二维、三维，可以这样用眼睛判断效果；维数再高，就得问学习器了。下面取两个 $\mathbf W$ 的前 $d'$ 列，看 1NN 的留一法正确率。
"""

# %%
from zhou_ch10.methods.knn import leave_one_out_errors


def accuracy(points):
    return 1 - leave_one_out_errors(points, digit, max_k=1)[0]


print(tr("All 64 pixels:", "全部 64 个像素："), f"{accuracy(images):.0%}")
for n in (2, 5, 10, 20):
    by_chance = accuracy(centred @ random[:, :n])
    by_pca = accuracy(centred @ widest[:, :n])
    print(f"d′ = {n:2}: ", tr("random", "随机"), f"{by_chance:.0%}   PCA {by_pca:.0%}")

# %% [markdown] tags=["en"]
r"""
Ten well-chosen numbers do nearly as well as all 64 pixels, and the choice of $\mathbf W$ matters most when $d'$ is small.

Notice also that 1NN gets 99% right in 64 dimensions, where 1,797 evenly spread samples would have no near neighbours at all. Handwriting is not evenly spread: almost no pattern of pixels is a digit. **The curse goes by the dimensions that the data really fill, not by the number of columns.**

*Digits: E. Alpaydin and C. Kaynak, UCI Machine Learning Repository, CC BY 4.0, as scikit-learn ships them.*

## How it fails

- **There may be nothing to drop.** If the samples really fill all $d$ dimensions, any view with few axes loses most of each distance.
- **The widest view may be the wrong one**, as with the loud noise. Only labels can tell what is useful: [lesson 8](08_metric_learning.ipynb).
- **A camera cannot unbend.** No photograph of a rolled-up map shows the map: lessons [5](05_kpca.ipynb) to [7](07_lle.ipynb).

And we have yet to say how a good view is found. kNN uses nothing but distances, so a natural wish is to keep the distances. That is the [next lesson](03_mds.ipynb).

## Exercises

Replace each `...` and press **Shift+Enter**. A wrong answer tells you what went wrong.
"""

# %% [markdown] tags=["zh"]
r"""
只要选得好，十个数就几乎顶得上全部 64 个像素；$d'$ 越小，$\mathbf W$ 怎么选就越要紧。

还有一点值得注意：1NN 在 64 维里的正确率高达 99%。假如这 1797 个样本是均匀分布的，它们谁也不会有真正近的邻居。但手写数字远不是均匀分布的，随便一种像素组合，几乎都不是数字。**维数灾难看的是数据实际占据了几维，而不是表格有几列。**

*手写数字数据：E. Alpaydin 与 C. Kaynak，出自 UCI 机器学习库（CC BY 4.0），这里用的是 scikit-learn 自带的版本。*

## 它在哪里失灵

- **也许无维可降。** 如果样本真的布满了全部 $d$ 维，只留少数几维，距离就会损失大半。
- **散得最开的视角未必有用**，强噪声的例子就是这样。什么才有用，只有标记说了算，见[第 8 课](08_metric_learning.ipynb)。
- **相机不会把弯的东西摊平。** 地图卷成了筒，从哪个方向都拍不出原图，见[第 5 课](05_kpca.ipynb)至[第 7 课](07_lle.ipynb)。

另外，好的视角究竟怎么找，我们还没有讲。kNN 只用到距离，那么一个自然的想法就是：降维时把距离保住。这正是[下一课](03_mds.ipynb)的内容。

## 练习

把 `...` 换成你的答案，再按 **Shift+Enter**。答错了，它会告诉你错在哪里。
"""

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 1. By hand

The columns of $\mathbf W$ are $\boldsymbol w_1=\frac13(2;1;2)$ and $\boldsymbol w_2=\frac13(1;2;-2)$. Use (10.13) to reduce the sample $\boldsymbol x=(6;9;3)$ to two dimensions.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 1：手算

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
### Exercise 2. Predict

Your samples have 10 attributes, and are evenly spread. You want the nearest neighbours to be half as far away as they are now. Roughly how many times as many samples do you need?
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 2：预测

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
### Exercise 3. Write it

Write a test for the curse. `X` has one row per sample. Return the Euclidean distance from `query` to the nearest sample, divided by the distance to the farthest.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 3：写函数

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
### Exercise 4. Find the bug

`X` has one row per sample, and each column of `directions` points along a new axis. This should scale each axis to length 1, and then apply (10.13), returning a row for each sample. With one axis it is right. With two, the photograph comes out too small. Mend it.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 4：找错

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
### Exercise 5. Break it

Find the worst possible reduction to one dimension of the samples $(1;2;3)$, $(2;4;3)$ and $(1;3;4)$: a direction $\boldsymbol w$ for which $\boldsymbol w^{\mathrm T}\boldsymbol x$ is the same for all three. It may have any length but 0.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 5：让它失灵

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
5. With orthonormal axes distances only shrink. Methods differ in what they ask $\mathbf W$ to keep.
"""

# %% [markdown] tags=["zh"]
r"""
## 小结

1. 密采样需要 $(1/\delta)^d$ 个样本：每多一个属性，需求就成倍增长。
2. 在高维空间里，最近邻很远，而且比最远的样本近不了多少。
3. 真实数据往往只占据少数几维。只要留对了方向，降维就能救回 kNN。
4. 线性降维都是式 (10.13)，即 $\mathbf Z=\mathbf W^{\mathrm T}\mathbf X$：好比拍照，$\mathbf W$ 的各列就是照片的坐标轴。
5. 坐标轴标准正交时，距离只会缩短。各种方法的区别，在于要求 $\mathbf W$ 保住什么。
"""
