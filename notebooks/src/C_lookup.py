# %% [markdown] tags=["en"]
r"""
# Where is that equation, and what does that word mean?

Look up [equations](#Equations), [terms](#Terms) and [symbols](#Symbols) here, or print the [revision sheet](#Revision-sheet).

## Equations

The numbers are the book's. Each equation is as its lesson writes it, and the link leads to its derivation.
"""

# %% [markdown] tags=["zh"]
r"""
# 公式在哪里讲，术语是什么意思？

这里可以查[公式](#公式)、[术语](#术语)和[符号](#符号)，还有一份可以打印的[复习提纲](#复习提纲)。

## 公式

编号与书中一致，写法与课文一致。点击链接可以看推导。
"""

# %% [markdown] tags=["equation-index"]
r"""
The build writes this index from the lessons.
"""

# %% [markdown] tags=["en"]
r"""
## Terms

Each term leads to the place where its lesson brings it in.
"""

# %% [markdown] tags=["zh"]
r"""
## 术语

点击术语，可以跳到课文中引入它的地方。
"""

# %% [markdown] tags=["terms"]
r"""
01_knn
sample | 样本 | One thing that was measured, written as a vector. || 一个被测量的对象，写成一个向量。
attribute (feature) | 属性（特征） | One of the measurements; one coordinate of every sample. || 一项测量，即每个样本的一个坐标。
label | 标记 | The answer that comes with a training sample: a class or a number. || 训练样本附带的答案，可以是类别，也可以是数值。
k-nearest-neighbour (kNN) | k 近邻（kNN） | Predicting from the labels of the $k$ training samples nearest the query. || 根据离测试样本最近的 $k$ 个训练样本的标记做预测。
1NN | 最近邻分类器（1NN） | kNN with $k=1$: copy the nearest sample's label. || $k=1$ 的 k 近邻，照抄最近那个样本的标记。
vote | 投票 | Choosing the commonest class among the neighbours. || 选近邻中出现最多的类别。
regression | 回归 | Predicting a number. kNN averages the neighbours' numbers. || 预测一个数值。k 近邻的做法是取近邻标记的平均值。
lazy learning | 懒惰学习 | Only storing the samples, and working when a query comes. An eager learner works at training. || 训练时只保存样本，预测时才计算。急切学习则在训练时就处理样本。
Euclidean distance | 欧氏距离 | The straight-line distance: the root of the sum of the squared gaps. || 直线距离，即各属性之差的平方和再开方。
Minkowski distance | 闵可夫斯基距离 | The $p$-th root of the sum of the absolute gaps' $p$-th powers. Manhattan is $p=1$, Euclidean $p=2$. || 各属性之差的绝对值取 $p$ 次方，求和后再开 $p$ 次方。$p=1$ 是曼哈顿距离，$p=2$ 是欧氏距离。
leave-one-out | 留一法 | Predicting each sample in turn from all the others. || 轮流用其余全部样本来预测每一个样本。
overfitting | 过拟合 | Learning the training samples' noise, and so doing worse on new ones. || 把训练样本中的噪声也学了进去，在新样本上反而变差。
Bayes optimal classifier | 贝叶斯最优分类器 | The rule that always picks the truly most probable class. None has a lower error. || 总是选真实概率最大的类别的分类器，错误率不可能比它更低。
accuracy | 正确率（精度） | The share of samples classified rightly. || 分类正确的样本所占的比例。
standardising | 标准化 | Subtracting each attribute's mean, and dividing by its standard deviation. || 每个属性减去均值，再除以标准差。
k-means | k 均值 | Sorting unlabelled samples into $k$ clusters, each around its mean. || 把没有标记的样本分成 $k$ 个簇，每簇以均值为中心。
k-d tree | kd 树 | Nested boxes of samples, which let a search skip those that are too far. || 把样本装进层层嵌套的区域，搜索时可以跳过太远的区域。

02_curse
dense sampling | 密采样 | Having a training sample very near any query. || 任何测试样本附近很小的范围内都有训练样本。
curse of dimensionality | 维数灾难 | In many dimensions, samples are sparse and distances tell us little. || 高维情形下样本稀疏，距离也难分远近。
dimension reduction | 降维（维数约简） | Describing each sample with fewer numbers, made from the old ones. || 由原属性变换出较少的新属性来描述样本。
feature selection | 特征选择 | Keeping some of the attributes as they are. || 从原属性中挑出一部分，原样保留。
subspace | 子空间 | A line, plane or the like through the origin: all the combinations of some vectors. || 过原点的直线、平面等，即若干向量的全部线性组合。
low-dimensional embedding | 低维嵌入 | A low-dimensional shape that lies in a larger space; also, coordinates on it. || 高维空间中的低维结构，也指样本在其中的坐标。
transformation matrix | 变换矩阵 | The $\mathbf W$ of (10.13), whose columns are the new axes. || 式 (10.13) 中的 $\mathbf W$，各列是新的坐标轴。

03_mds
multidimensional scaling (MDS) | 多维缩放（MDS） | Finding coordinates whose distances match a given table. || 求一组坐标，使其距离与给定的距离表一致。
distance matrix | 距离矩阵 | The table $\mathbf D$ of the distance between every two samples. || 由每两个样本之间的距离排成的表 $\mathbf D$。
inner-product matrix | 内积矩阵 | The table $\mathbf B=\mathbf Z^{\mathrm T}\mathbf Z$, also called the Gram matrix. || 即 $\mathbf B=\mathbf Z^{\mathrm T}\mathbf Z$，也叫 Gram 矩阵。
centring | 中心化 | Subtracting the mean, so that the samples add up to zero. || 减去均值，使样本之和为零。
double centring | 双中心化 | Subtracting a table's row and column means, and adding back its grand mean. || 把表中每个元素减去行均值和列均值，再加回总均值。

04_pca
principal component analysis (PCA) | 主成分分析（PCA） | Projecting on the orthonormal axes that keep the most variance. || 把样本投影到保留方差最多的一组标准正交轴上。
hyperplane | 超平面 | Here, the flat space of $d'$ dimensions on which PCA projects. || 本章指 PCA 投影到的那个 $d'$ 维平直空间。
minimum reconstruction error | 最近重构性 | The aim that the squared distances from the samples to their rebuilt copies have the least sum. || 要求样本与其重构点的距离的平方和最小，即重构误差最小。
maximum separability | 最大可分性 | The aim that the projections have the most variance. No labels are involved. || 要求样本的投影尽量散开，即方差最大；与类别标记无关。
scatter matrix | 散度矩阵 | $\mathbf X\mathbf X^{\mathrm T}$, for centred samples. || 样本中心化之后的 $\mathbf X\mathbf X^{\mathrm T}$。
covariance matrix | 协方差矩阵 | The scatter matrix over $m$, or $m-1$. Its diagonal holds the variances. || 散度矩阵除以 $m$（或 $m-1$），对角线上是各属性的方差。
threshold | 重构阈值 | The share $t$ of the variance that the kept axes must reach. || 保留的各轴至少要达到的方差比例 $t$。
eigenface | 特征脸 | A principal axis of photographs of faces, drawn as an image. || 把人脸照片的主轴画成的图像。
correlation | 相关系数 | A covariance over both standard deviations, between $-1$ and 1. || 协方差除以两个标准差，介于 $-1$ 和 1 之间。
contribution rate | 贡献率 | One component's share of the total variance. || 一个主成分的方差占总方差的比例。
loading | 载荷 | The correlation of a component with an attribute. Some books mean the axis's entry. || 主成分与某个属性的相关系数；有的书指主轴的分量。
whitening | 白化 | Scaling each component to variance 1, so that the covariance is $\mathbf I$. || 把各主成分的方差都缩放为 1，使协方差矩阵成为 $\mathbf I$。
linear discriminant analysis (LDA) | 线性判别分析（LDA） | Using labels to project so that classes are tight and far apart. || 利用标记做投影，使同类靠拢、异类远离。

05_kpca
kernel PCA (KPCA) | 核主成分分析（KPCA） | PCA in feature space, computed from kernel values alone. || 在特征空间中做 PCA，只用核函数的值来计算。
feature space | 特征空间 | The space, often huge, into which $\phi$ maps the samples. || $\phi$ 把样本映射到的空间，维数往往极高。
image | 像 | Where a sample lands in feature space, $\phi(\boldsymbol x)$. || 样本在特征空间中对应的点 $\phi(\boldsymbol x)$。
kernel | 核函数 | A function of two samples that equals the inner product of their images. || 两个样本的函数，其值等于它们的像的内积。
kernel trick | 核技巧 | Using a kernel for each inner product, so that no image is ever computed. || 用核函数代替内积，从而不必求出像。
kernel matrix | 核矩阵 | The $m\times m$ table $\mathbf K$ of the kernel's values. || 由核函数的值排成的 $m\times m$ 矩阵 $\mathbf K$。
Gaussian kernel (RBF) | 高斯核（RBF） | A kernel that is 1 for equal samples, and falls to 0 with distance. || 样本相同时为 1、随距离增大而趋于 0 的一种核函数。
normalise | 规范化 | Here, to scale $\boldsymbol\alpha^j$ so that the axis $\boldsymbol w_j$ has length 1. || 本章指缩放 $\boldsymbol\alpha^j$，使主轴 $\boldsymbol w_j$ 的长度为 1。

06_isomap
manifold | 流形 | A shape that may be bent as a whole, but is like flat space near each point. || 整体可以弯曲、局部却与欧氏空间同胚的空间。
manifold learning | 流形学习 | Reduction that trusts only local relations, and pieces them together. || 只信任局部关系，再把它们拼成整体的降维方法。
isometric mapping (Isomap) | 等度量映射（Isomap） | MDS on the shortest paths of a neighbour graph. || 以近邻图上的最短路径为距离来做 MDS。
geodesic | 测地线 | The shortest route that stays on the manifold. Its length is the geodesic distance. || 不离开流形的最短路线，其长度即测地线距离。
neighbour graph | 近邻连接图 | The samples, with an edge from each to its neighbours. || 以样本为结点、把每个样本与其近邻相连得到的图。
shortest path | 最短路径 | The chain of edges between two samples that has the least total length. || 连接两个样本的各条路径中，边长之和最小的一条。
short circuit | 短路 | An edge between samples that are far apart along the manifold. || 沿流形相距很远的两点被误连成近邻。
disconnection | 断路 | A graph in pieces, with no path between them. || 近邻图断成几块，彼此之间没有路径。
residual variance | 残差方差 | $1-r^2$, where $r$ correlates the map's distances with the geodesic ones. || 即 $1-r^2$，$r$ 是降维后的距离与测地线距离的相关系数。

07_lle
locally linear embedding (LLE) | 局部线性嵌入（LLE） | Finding a map in which the same weights rebuild each sample from its neighbours. || 求低维坐标，使每个样本仍能按原来的权重由近邻重构。
reconstruction | 重构 | A weighted sum of a sample's neighbours that stands in for it. || 用近邻的加权和来近似一个样本。
closed-form solution | 闭式解 | One given by a formula, with no iteration, as the weights are by (10.28). || 不必迭代、直接由公式给出的解，如式 (10.28)。
regularisation | 正则化 | Here, adding a little to the diagonal of $\mathbf C$, so that it has an inverse. || 本章指在 $\mathbf C$ 的对角线上加一个小量，使它可逆。

08_metric_learning
metric learning | 度量学习 | Learning the distance itself, from labels or from pairs. || 根据标记或成对约束，直接学习距离。
Mahalanobis distance | 马氏距离 | The distance of (10.34), which can weight attributes and allow for their correlation. || 式 (10.34) 的距离，既能给属性加权，又能考虑其相关性。
metric matrix | 度量矩阵 | Its symmetric, positive semi-definite matrix $\mathbf M$. || 马氏距离中对称半正定的矩阵 $\mathbf M$。
neighbourhood components analysis (NCA) | 近邻成分分析（NCA） | Learning the metric under which a soft vote is most often right, by leave-one-out. || 学习一个度量，使概率投票的留一法正确率最高。
soft vote | 概率投票法 | A vote in which every other sample has a share, larger the nearer it is. || 其余样本都参与投票，离得越近，份额越大。
must-link | 必连 | A pair of samples known to be alike. || 已知相似的一对样本。
cannot-link | 勿连 | A pair of samples known to be unlike. || 已知不相似的一对样本。
low rank | 低秩 | Having a rank below $d$. Such a metric ignores some directions, and so reduces. || 秩小于 $d$。这样的度量会忽略某些方向，因而能降维。

09_compare
trustworthiness | 可信度 | A score that falls when a map's neighbours were not neighbours before. || 一种评分：降维后的近邻若原本不是近邻，就要扣分。

10_your_data
scree plot | 碎石图 | Bars of each principal component's share of the variance, largest first. || 把各主成分的方差占比从大到小画成的柱形图。
biplot | 双标图 | The samples as points and the features as arrows, in one picture. || 把样本画成点、属性画成箭头，合在一起的图。
cross-validation | 交叉验证 | Holding out each part of the samples in turn, and predicting it from the rest. || 把样本分成几份，轮流留出一份，用其余各份来预测它。

A_maths
transpose | 转置 | A matrix with its rows written as columns. || 把矩阵的行写成列。
inner product | 内积 | The sum of the products of two vectors' matching entries. || 两个向量对应分量的乘积之和。
projection | 投影 | The nearest point to a vector on a line or subspace: its shadow. || 直线或子空间上离某向量最近的点，即它的影子。
orthonormal | 标准正交 | Of length 1, and at right angles to one another. || 长度都为 1，且两两垂直。
eigenvector | 特征向量 | A non-zero vector that a matrix only scales: $\mathbf A\boldsymbol v=\lambda\boldsymbol v$. || 被矩阵作用后只伸缩的非零向量：$\mathbf A\boldsymbol v=\lambda\boldsymbol v$。
eigenvalue | 特征值 | The factor $\lambda$ by which it is scaled. || 特征向量伸缩的倍数 $\lambda$。
trace | 迹 | The sum of a square matrix's diagonal, and of its eigenvalues. || 方阵对角线元素之和，也等于特征值之和。
Frobenius norm | Frobenius 范数 | The root of the sum of the squares of all a matrix's entries. || 矩阵全部元素的平方和再开方。
positive semi-definite | 半正定 | Symmetric, with $\boldsymbol x^{\mathrm T}\mathbf M\boldsymbol x\ge0$ for every $\boldsymbol x$: no eigenvalue is negative. || 对称，且对任何 $\boldsymbol x$ 都有 $\boldsymbol x^{\mathrm T}\mathbf M\boldsymbol x\ge0$，即没有负特征值。
singular value decomposition (SVD) | 奇异值分解（SVD） | Writing any matrix as $\mathbf U\boldsymbol\Sigma\mathbf V^{\mathrm T}$: orthonormal columns, with a diagonal between. || 把任意矩阵写成 $\mathbf U\boldsymbol\Sigma\mathbf V^{\mathrm T}$，两侧各列标准正交，中间是对角矩阵。
Lagrange multiplier | 拉格朗日乘子 | The factor that matches an objective's gradient to a constraint's, at an optimum. || 在极值点，目标的梯度与约束的梯度之间相差的倍数。

B_book_exercises
non-negativity | 非负性 | No distance is below 0. || 距离不小于 0。
identity | 同一性 | A distance is 0 exactly when the two samples are the same. || 距离为 0，当且仅当两个样本相同。
symmetry | 对称性 | The distance is the same in both directions. || 从哪一端量起，距离都一样。
triangle inequality | 直递性 | No detour is shorter than the direct way. || 绕路不会比直达更短，即三角不等式。
"""

# %% [markdown] tags=["en"]
r"""
## Symbols

Bold italic is a vector, and bold upright a matrix. Samples are columns, as in the book.

| Symbol | English | 中文 | Shape |
|---|---|---|---|
| $m$ | number of samples | 样本数 |  |
| $d$, $d'$ | number of attributes, before and after reduction | 降维前、后的维数 |  |
| $k$ | number of neighbours | 近邻个数 |  |
| $\boldsymbol x_i$, $\mathbf X$ | sample $i$; all samples, one to a column | 第 $i$ 个样本；全部样本，每列一个 | $d\times1$, $d\times m$ |
| $\boldsymbol z_i$, $\mathbf Z$ | the same after reduction | 降维后的样本 | $d'\times1$, $d'\times m$ |
| $\boldsymbol x_{ij}$ | the difference $\boldsymbol x_i-\boldsymbol x_j$, from (10.32) on | 两个样本之差（式 (10.32) 起） | $d\times1$ |
| $\boldsymbol u_i$, $\boldsymbol\Phi$ | the image $\phi(\boldsymbol x_i)$; all images, one to a column | 样本的像；全部的像，每列一个 |  |
| $\mathcal Y$, $c^*$ | the set of classes; the most probable class | 类别集合；概率最大的类别 |  |
| $dist_{ij}$, $\mathbf D$ | a distance; the table of them | 距离；距离矩阵 | $m\times m$ |
| $b_{ij}$, $\mathbf B$ | an inner product; the table of them | 内积；内积矩阵 | $m\times m$ |
| $\lambda$, $\boldsymbol\Lambda$, $\mathbf V$ | an eigenvalue; all, on a diagonal; the eigenvectors, as columns | 特征值；特征值排成的对角矩阵；特征向量排成的矩阵 |  |
| $\boldsymbol w_j$, $\mathbf W$ | a direction to project on; all of them | 投影方向；投影矩阵 | $d\times1$, $d\times d'$ |
| $t$ | the share of variance to keep | 重构阈值，即要保留的方差比例 |  |
| $\phi$, $\kappa$, $\mathbf K$ | the map into feature space; the kernel; the kernel matrix | 到特征空间的映射；核函数；核矩阵 | $m\times m$ |
| $\boldsymbol\alpha^j$ | each sample's weight in direction $j$ | 第 $j$ 个方向中各样本的系数 | $m\times1$ |
| $Q_i$, $w_{ij}$ | the neighbours of sample $i$; their weights | 样本 $i$ 的近邻下标集合；重构系数 |  |
| $\mathbf M=\mathbf P\mathbf P^{\mathrm T}$ | the metric matrix and its factor | 度量矩阵及其因子 | $d\times d$ |
| $p_{ij}$, $\Omega_i$ | the chance that $i$ picks $j$; the samples of $i$'s class | $i$ 选中 $j$ 的概率；与 $i$ 同类的样本下标集合 |  |
| $\mathcal M$, $\mathcal C$ | the must-link and the cannot-link pairs | 必连、勿连约束集合 |  |
| $\mathbf I$ | the identity matrix | 单位矩阵 |  |
| $\operatorname{tr}$, $\lVert\cdot\rVert$ | the sum of the diagonal; a length | 迹，即对角线之和；长度（范数） |  |
| $(a;b)$, $(a,b)$ | a column; a row | 列向量；行向量 |  |
| s.t. | "subject to": the constraint follows | subject to 的缩写，后面是约束条件 |  |

### Letters with more than one job

| Letter | Where | There it means |
|---|---|---|
| $\boldsymbol z$ | (10.1) | the nearest neighbour of $\boldsymbol x$ |
| | the book's (10.19), (10.20) | a sample's image $\phi(\boldsymbol x_i)$ in the *high*-dimensional feature space |
| | elsewhere | a sample after reduction |
| $\mathbf W$ | (10.13)–(10.17) | the projection, $d\times d'$ |
| | (10.30) | LLE's weights, $m\times m$ |
| | (10.33) | the attributes' weights on a diagonal, $d\times d$ |
| $\mathbf M$ | (10.30), (10.31) | LLE's matrix, $m\times m$ |
| | from (10.34) on | the metric matrix, $d\times d$ |
"""

# %% [markdown] tags=["zh"]
r"""
## 符号

粗斜体是向量，粗正体是矩阵。和书中一样，每列一个样本。

| 符号 | 含义 | English | 形状 |
|---|---|---|---|
| $m$ | 样本数 | number of samples |  |
| $d$, $d'$ | 降维前、后的维数 | number of attributes, before and after reduction |  |
| $k$ | 近邻个数 | number of neighbours |  |
| $\boldsymbol x_i$, $\mathbf X$ | 第 $i$ 个样本；全部样本，每列一个 | sample $i$; all samples, one to a column | $d\times1$, $d\times m$ |
| $\boldsymbol z_i$, $\mathbf Z$ | 降维后的样本 | the same after reduction | $d'\times1$, $d'\times m$ |
| $\boldsymbol x_{ij}$ | 两个样本之差 $\boldsymbol x_i-\boldsymbol x_j$（式 (10.32) 起） | the difference of two samples | $d\times1$ |
| $\boldsymbol u_i$, $\boldsymbol\Phi$ | 样本的像 $\phi(\boldsymbol x_i)$；全部的像，每列一个 | a sample's image; all images, one to a column |  |
| $\mathcal Y$, $c^*$ | 类别集合；概率最大的类别 | the set of classes; the most probable class |  |
| $dist_{ij}$, $\mathbf D$ | 距离；距离矩阵 | a distance; the table of them | $m\times m$ |
| $b_{ij}$, $\mathbf B$ | 内积；内积矩阵 | an inner product; the table of them | $m\times m$ |
| $\lambda$, $\boldsymbol\Lambda$, $\mathbf V$ | 特征值；特征值排成的对角矩阵；特征向量排成的矩阵 | an eigenvalue; all, on a diagonal; the eigenvectors, as columns |  |
| $\boldsymbol w_j$, $\mathbf W$ | 投影方向；投影矩阵 | a direction to project on; all of them | $d\times1$, $d\times d'$ |
| $t$ | 重构阈值，即要保留的方差比例 | the share of variance to keep |  |
| $\phi$, $\kappa$, $\mathbf K$ | 到特征空间的映射；核函数；核矩阵 | the map into feature space; the kernel; the kernel matrix | $m\times m$ |
| $\boldsymbol\alpha^j$ | 第 $j$ 个方向中各样本的系数 | each sample's weight in direction $j$ | $m\times1$ |
| $Q_i$, $w_{ij}$ | 样本 $i$ 的近邻下标集合；重构系数 | the neighbours of sample $i$; their weights |  |
| $\mathbf M=\mathbf P\mathbf P^{\mathrm T}$ | 度量矩阵及其因子 | the metric matrix and its factor | $d\times d$ |
| $p_{ij}$, $\Omega_i$ | $i$ 选中 $j$ 的概率；与 $i$ 同类的样本下标集合 | the chance that $i$ picks $j$; the samples of $i$'s class |  |
| $\mathcal M$, $\mathcal C$ | 必连、勿连约束集合 | the must-link and the cannot-link pairs |  |
| $\mathbf I$ | 单位矩阵 | the identity matrix |  |
| $\operatorname{tr}$, $\lVert\cdot\rVert$ | 迹，即对角线之和；长度（范数） | the sum of the diagonal; a length |  |
| $(a;b)$, $(a,b)$ | 列向量；行向量 | a column; a row |  |
| s.t. | subject to 的缩写，后面是约束条件 | "subject to": the constraint follows |  |

### 身兼数职的字母

| 字母 | 位置 | 在那里的含义 |
|---|---|---|
| $\boldsymbol z$ | 式 (10.1) | $\boldsymbol x$ 的最近邻 |
| | 书中的式 (10.19)、(10.20) | 样本在**高维**特征空间中的像 $\phi(\boldsymbol x_i)$ |
| | 其他地方 | 降维后的样本 |
| $\mathbf W$ | 式 (10.13)–(10.17) | 投影矩阵，$d\times d'$ |
| | 式 (10.30) | LLE 的重构系数，$m\times m$ |
| | 式 (10.33) | 属性权重排成的对角矩阵，$d\times d$ |
| $\mathbf M$ | 式 (10.30)、(10.31) | LLE 的矩阵，$m\times m$ |
| | 式 (10.34) 起 | 度量矩阵，$d\times d$ |
"""

# %% [markdown] tags=["en"]
r"""
## Revision sheet

Each method's idea, objective, steps, cost and failure, on two sides of A4.<span data-site=""> If there is no **Print** button below, click **▶ Run lesson** in the toolbar.</span>
"""

# %% [markdown] tags=["zh"]
r"""
## 复习提纲

各方法的思想、目标、步骤、开销和失效情形，可以印在一张 A4 纸的正反面。<span data-site="">如果下面没有**打印**按钮，请先点工具栏上的 **▶ 运行本课**。</span>
"""

# %% tags=["setup"]
from zhou_ch10 import start_lesson
from zhou_ch10.language import tr
from zhou_ch10.study.revision import revision_sheet

start_lesson(tr("en", "zh"))

# %%
revision_sheet()
