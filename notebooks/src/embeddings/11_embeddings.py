# topic: Embeddings || 嵌入向量

# %% [markdown] tags=["en"]
r"""
# Where is this chapter used today?

**Wherever a program searches by meaning.** A model turns each text into a vector, and then the search is kNN, PCA makes it cheaper, and the model itself came from metric learning.

The book dates from 2016, and does not cover this. You will be able to

- search real word vectors, and say why 384 dimensions are no curse;
- shrink them with PCA, and learn a view of them with NCA;
- read a t-SNE picture without believing too much of it.
"""

# %% [markdown] tags=["zh"]
r"""
# 这一章今天用在哪里？

**用在一切“按意思搜索”的地方。** 模型把文字变成向量之后，搜索就是 k 近邻，PCA 让它更省空间，而模型本身来自度量学习。

这是 2016 年的原书没有的内容。学完后你将能够：

- 搜索真实的词向量，说明 384 维为什么不成灾难；
- 用 PCA 压缩它们，用 NCA 学出一个视角；
- 看懂 t-SNE 图，并知道哪些不能信。
"""

# %% tags=["setup"]
import matplotlib.pyplot as plt
import numpy as np
from scipy.spatial.distance import cdist

from zhou_ch10 import NCA, PCA, KNNClassifier, demo, start_lesson
from zhou_ch10.explorers import embeddings as explore
from zhou_ch10.language import tr
from zhou_ch10.study import grade, practise

start_lesson(tr("en", "zh"))

# %% [markdown] tags=["en"]
r"""
## Search by meaning is kNN

We gave 200 words and 30 sentences, in English and in Chinese, to a language model. For each it returned 384 numbers, an **embedding vector**. No single number means anything, but texts of like meaning lie close together. So **semantic search** is [lesson 1](01_knn.ipynb): find the query's nearest neighbours among the stored vectors, which are called the **index**.

*The model is paraphrase-multilingual-MiniLM-L12-v2, of Sentence Transformers (Reimers and Gurevych; Apache 2.0). Its vectors come with the lesson. The texts' categories are model-labelled.*
"""

# %% [markdown] tags=["zh"]
r"""
## 按意思搜索就是 k 近邻

我们把 200 个词和 30 个句子的中英文交给一个语言模型，它为每一条给出 384 个数，叫做**嵌入向量**（embedding）。单看一个数没有意义，但意思相近的文字，向量也靠得近。所以**语义搜索**就是[第 1 课](01_knn.ipynb)的做法：在存好的向量（叫做**索引**）中，找出查询内容的近邻。

*模型是 Sentence Transformers 的 paraphrase-multilingual-MiniLM-L12-v2（Reimers 与 Gurevych，Apache 2.0），向量已随课程附带；文字的类别由模型标注。*
"""

# %% tags=["textbook"]
# X is 230 × 384. `translated` has the same rows, from the Chinese. || X 是 230 × 384 的矩阵；translated 是对应的英文的向量。
texts, X, category = explore.embedded(tr("en", "zh"))
_, translated, _ = explore.embedded(tr("zh", "en"))


# %% tags=["experiment"]
# The menu has every seventh text. For all, delete [::7]. || 菜单里每七条取一条；删去 [::7] 就是全部。
@demo(query=texts[::7])
def search(ax1, ax2, query=texts[203]):
    tr("The six nearest texts, by each distance.", "按两种距离各自找到的六条最近的文字。")
    index = X  # ← change this line || ← 改这一行
    for ax, metric in (ax1, "cosine"), (ax2, "euclidean"):
        distances = cdist([X[texts.index(query)]], index, metric)[0]
        nearest = np.argsort(distances)[:6]
        ax.barh([texts[i] for i in nearest], distances[nearest])
    ax1.set(xlabel=tr("cosine distance", "余弦距离"), ylim=(5.5, -0.5))
    ax2.set(xlabel=tr("Euclidean distance", "欧氏距离"), ylim=(5.5, -0.5))


# %% [markdown] tags=["en"]
r"""
The query is its own nearest neighbour. The rest share its meaning, though hardly a word. **Cosine distance**, $1-\cos\theta$, looks only at the angle $\theta$ between two vectors. Euclidean distance sees their lengths too, so a few short vectors turn up near almost anything. <span data-site="In the notebook you can change the marked line to">Change the marked line to</span>

- `index = translated`: you are now searching the Chinese texts with an English query. The bars keep their English names, and the query's own translation nearly always comes first.
- `index = X / np.linalg.norm(X, axis=1, keepdims=True)`: every vector has length 1, and the two lists become the same. Vector databases often store them so.

## Why 384 dimensions are no curse

In [lesson 2](02_curse.ipynb), the nearest sample in many dimensions was hardly nearer than the rest. But there each coordinate varied by itself. Shuffle each of our 384 columns, so that they do the same, and compare.
"""

# %% [markdown] tags=["zh"]
r"""
离查询内容最近的当然是它自己，其余几条用词不同，意思却相关。**余弦距离** $1-\cos\theta$ 只看两个向量的夹角 $\theta$；欧氏距离还受长度影响，有几个向量特别短，几乎搜什么都会冒出来。<span data-site="在笔记本里，可以把标出的那行改成：">把标出的那行改成：</span>

- `index = translated`：用中文去搜英文（图上仍标中文），排第一的几乎总是它的译文。
- `index = X / np.linalg.norm(X, axis=1, keepdims=True)`：长度都变成 1，两边的排序就一样了。向量数据库常常这样存。

## 384 维为什么不成灾难

[第 2 课](02_curse.ipynb)说，高维空间里最近的样本并不比别的近多少。但那里各个坐标是独立变化的。把这 384 列各自打乱，使它们也彼此独立，比一比。
"""

# %%
shuffled = np.random.default_rng(0).permuted(X, axis=0)
for name, data in (tr("real", "真实的"), X), (tr("shuffled", "打乱后"), shuffled):
    D = np.sort(cdist(data, data, "cosine"))[:, 1:]  # without itself || 去掉自己
    ratio = np.mean(D[:, 0] / D.mean(axis=1))
    axes = len(PCA(0.9).fit(data).components_)
    print(name)
    print(tr("  nearest ÷ mean distance:", "  最近距离 ÷ 平均距离："), f"{ratio:.2f}")
    print(tr("  axes for 90% of the variance:", "  保留 90% 的方差所需的维数："), axes)

# %% [markdown] tags=["en"]
r"""
The real coordinates go together, so the texts fill far fewer dimensions than they are written in, and the nearest one stands out. This is the low-dimensional embedding that the whole chapter counts on.

## PCA shrinks the index

At 4 bytes a number, a million such vectors take $10^6\times384\times4$ bytes, or 1.5 GB. If the data fill few dimensions, [PCA](04_pca.ipynb) should let us store fewer numbers for each. The test: does each English text still find its translation?
"""

# %% [markdown] tags=["zh"]
r"""
真实的各坐标彼此相关，数据实际占据的维数少得多，最近邻也就显得突出。这正是全章所依赖的“低维嵌入”。

## 用 PCA 压缩索引

每个数占 4 字节，一百万个这样的向量就要占 $10^6\times384\times4$ 字节，约 1.5 GB。既然实际维数不高，[PCA](04_pca.ipynb) 就该能帮我们少存一些。检验的办法是：每条中文还找得到它的译文吗？
"""

# %% tags=["experiment"]
pca = PCA(128).fit(np.vstack([X, translated]))


@demo(d=[2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128])
def shrink(ax, d=8):
    tr("Distances to the translations, before and after.", "降维前后，文字与各条译文的距离。")
    W = pca.components_[:d].T  # ← change this line || ← 改这一行
    before = cdist(X - pca.mean_, translated - pca.mean_, "cosine")
    after = cdist((X - pca.mean_) @ W, (translated - pca.mean_) @ W, "cosine")
    ax.plot(before[::8].ravel(), after[::8].ravel(), ".", ms=2, label=tr("other pairs", "其他"))
    ax.plot(before.diagonal(), after.diagonal(), ".", label=tr("translations", "互为译文"))
    ax.set(xlabel=tr("cosine distance in 384 dimensions", "384 维时的余弦距离"))
    ax.set(ylabel=tr(f"in {d} dimensions", f"{d} 维时的余弦距离"), ylim=(0, 2))
    ax.legend(loc="upper left")
    found = np.mean(after.argmin(axis=1) == np.arange(len(X)))
    return f"{found:.0%} " + tr("find their translation first.", "的文字最先找到的是自己的译文。")


# %% [markdown] tags=["en"]
r"""
At 32 dimensions, a twelfth of the storage, more than nine in ten still do. At 2, hardly any: a flat picture of embeddings leaves out most of what they know. With a million varied texts you would need more axes than with our few hundred. <span data-site="In the notebook you can change the marked line:">Now change the marked line:</span>

- `W = pca.components_[-d:].T` keeps the *least* of these axes, and at 8 dimensions finds only about half.
- `W = np.eye(384)[:, :d]` just keeps the first `d` coordinates. It finds translations surprisingly well, since every coordinate holds a little of everything, but at 32 its cloud is fatter: the other distances are less true.

## NCA learns a view

PCA shows what varies most. If we care about categories, [NCA](08_metric_learning.ipynb) can look for those instead. Both learn from half of the texts in five categories, and we draw only the other half.
"""

# %% [markdown] tags=["zh"]
r"""
降到 32 维，只占十二分之一的空间，仍有九成以上找得到；降到 2 维就所剩无几，可见平面图丢掉了大部分信息。如果是一百万条各式各样的文字，需要的维数会更多。<span data-site="在笔记本里，可以改写标出的那一行：">再改写标出的那一行：</span>

- `W = pca.components_[-d:].T`：改留其中方差**最小**的几根轴，8 维时只找得到一半左右。
- `W = np.eye(384)[:, :d]`：直接留前 `d` 个坐标。每个坐标都多少带有各方面的信息，找译文竟也不差；但 32 维时点云更宽，说明其余的距离不够准。

## 用 NCA 学一个视角

PCA 展示变化最大的方向；如果我们关心的是类别，就让 [NCA](08_metric_learning.ipynb) 去找。取五个类别，用一半文字训练，只画另一半。
"""

# %%
# Held-out texts of five categories, as PCA and NCA show them || PCA 和 NCA 画出的五类文字，都未参加训练
rows = np.flatnonzero(np.isin(category, category[:100]))
train, test = rows[::2], rows[1::2]

fig, axes = plt.subplots(1, 2, figsize=(9, 3.2))
for ax, method in zip(axes, [PCA(2), NCA(2)], strict=True):
    Z = method.fit(X[train], category[train]).transform(X)
    right = KNNClassifier(5).fit(Z[train], category[train]).score(Z[test], category[test])
    for name, marker in zip(category[:100:20], "os^Dv", strict=True):
        shown = test[category[test] == name]
        ax.plot(Z[shown, 0], Z[shown, 1], marker, label=name)
    ax.set(title=f"{type(method).__name__}: kNN {right:.0%}", xlabel="z₁", ylabel="z₂")
ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
plt.show()

# %% [markdown] tags=["en"]
r"""
NCA's view usually sorts unseen texts better. With so few to learn from, the scores swing by several points from one split to another.

## How such a model is trained

Put a neural network in place of NCA's matrix, and you have an embedding model. One classic way to train it takes three texts: an anchor $\boldsymbol a$, a positive $\boldsymbol p$ that means the same, and a negative $\boldsymbol n$ that does not. The **triplet loss** asks that $\boldsymbol p$ be nearer than $\boldsymbol n$ by a margin $\alpha$:

$$\ell=\max\big(0,\ \lVert\boldsymbol a-\boldsymbol p\rVert^2-\lVert\boldsymbol a-\boldsymbol n\rVert^2+\alpha\big)$$

With squared distances of 1 and 4, and $\alpha=1$, the loss is $\max(0,1-4+1)=0$ and nothing moves. Swap them and it is $4-1+1=4$, so a gradient step pulls $\boldsymbol p$ in and pushes $\boldsymbol n$ away. These are lesson 8's must-link and cannot-link pairs. Newer models mostly pick the positive out of many texts by a soft vote (a *softmax*), much as in (10.35).

## What a t-SNE picture does not say

Embeddings are usually drawn with **t-SNE**, which works in three moves:

1. Give each sample a probability of picking each other one as its neighbour, as NCA does. Each has a Gaussian of its own width, set so that it has about as many neighbours as the **perplexity** says.
2. Compute such probabilities on the map too, from $1/(1+dist^2)$, which falls slowly and so leaves room between clusters.
3. Move the map's points by gradient descent until the two sets of probabilities agree as well as they can.

Try it where we know the truth. Three clusters lie in a row. The third is five times as wide as the others, and the two gaps are as 1 to 7.
"""

# %% [markdown] tags=["zh"]
r"""
NCA 的视角通常能把没见过的文字分得更开。训练样本这么少，换一种划分，正确率就会相差好几个百分点。

## 嵌入模型是怎样训练的

把 NCA 的矩阵换成神经网络，就是嵌入模型。一种经典的训练方法每次取三段文字：锚点 $\boldsymbol a$、意思相同的正例 $\boldsymbol p$、意思不同的负例 $\boldsymbol n$。**三元组损失**（triplet loss）要求正例比负例更近，而且至少差一个间隔 $\alpha$：

$$\ell=\max\big(0,\ \lVert\boldsymbol a-\boldsymbol p\rVert^2-\lVert\boldsymbol a-\boldsymbol n\rVert^2+\alpha\big)$$

若两个距离的平方是 1 和 4，$\alpha=1$，损失为 $\max(0,1-4+1)=0$，什么都不动；对调后损失是 $4-1+1=4$，梯度下降就会拉近 $\boldsymbol p$、推远 $\boldsymbol n$。这正是第 8 课的“必连”与“勿连”。较新的模型多用概率投票（softmax）从一批文字中挑出正例，与式 (10.35) 很像。

## t-SNE 图里哪些不能信

嵌入向量通常用 **t-SNE** 来画，它分三步：

1. 像 NCA 那样，算出每个样本选其他样本作近邻的概率。各样本的高斯核宽度不同，使近邻个数都约等于**困惑度**（perplexity）。
2. 在平面上也算这样的概率，但改用下降较慢的 $1/(1+dist^2)$，给簇与簇之间留出空地。
3. 用梯度下降移动平面上的点，让两组概率尽量一致。

拿已知真相的数据试试：三个簇排成一行，第三个的宽度是前两个的五倍，两段间距之比是 1 比 7。
"""

# %% tags=["experiment"]
from sklearn.manifold import TSNE


@demo(perplexity=[2, 5, 10, 20, 30, 50, 80])
def clusters(ax1, ax2, perplexity=10):
    tr("Three clusters, and t-SNE's picture of them.", "三个簇的真实样子和 t-SNE 画出的样子。")
    widths, centres = [1, 1, 5], [0, 10, 80]  # ← change this line || ← 改这一行
    y = np.repeat([0, 1, 2], 30)
    points = np.random.default_rng(0).normal(size=(90, 2)) * np.array(widths)[y, None]
    points[:, 0] += np.array(centres)[y]
    Z = TSNE(perplexity=perplexity, random_state=0).fit_transform(points)
    for ax, shown, title in (ax1, points, tr("The truth", "真相")), (ax2, Z, "t-SNE"):
        ax.scatter(shown[:, 0], shown[:, 1], c=y, s=14, cmap="copper")
        ax.set(title=title, aspect="equal", adjustable="datalim")


# %% [markdown] tags=["en"]
r"""
At a perplexity of 10 the three come out about equally wide, and the gaps are nothing like 1 to 7. **Trust who is beside whom; do not trust sizes or gaps.** At 2, each cluster shatters into clumps that are not in the data. Only a perplexity near the number of samples brings the layout back. <span data-site="In the notebook you can change the marked line:">Now change the marked line:</span>

- With centres `[0, 10, 800]`, one cluster is ten times further off, and the picture does not show it.
- With `[1, 1, 1], [0, 0, 0]` there is one round cloud. A perplexity of 2 still finds "clusters" in it.

## Embed your own texts

Install `sentence-transformers`, which downloads the model once. With `texts` as your own list, the last three of these lines open it in [the workbench](10_your_data.ipynb):

```python
import pandas as pd
from sentence_transformers import SentenceTransformer
from zhou_ch10.explorers.your_data import Workbench

model = SentenceTransformer("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
pd.DataFrame(model.encode(texts), index=texts).add_prefix("x").to_csv("my_texts.csv")
Workbench("my_texts.csv")
```

## Exercises

**Optional.** A triplet loss by hand, and the heart of a search engine.
"""

# %% [markdown] tags=["zh"]
r"""
困惑度为 10 时，三个簇差不多一样宽，间距也远不是 1 比 7。**谁挨着谁可以信，簇的大小和间距不能信。** 困惑度为 2 时，每个簇碎成数据里并不存在的小团；接近样本总数时，整体布局才得以恢复。<span data-site="在笔记本里，可以改写标出的那一行：">再改写标出的那一行：</span>

- 把中心改成 `[0, 10, 800]`：远了十倍，图上却看不出来。
- 改成 `[1, 1, 1], [0, 0, 0]`：数据只是一团，困惑度为 2 时却照样画出许多“簇”。

## 换成你自己的文字

安装 `sentence-transformers`（首次使用要下载模型），把 `texts` 换成你的列表，用下面最后三行就能在[工作台](10_your_data.ipynb)里查看自己的文字：

```python
import pandas as pd
from sentence_transformers import SentenceTransformer
from zhou_ch10.explorers.your_data import Workbench

model = SentenceTransformer("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
pd.DataFrame(model.encode(texts), index=texts).add_prefix("x").to_csv("my_texts.csv")
Workbench("my_texts.csv")
```

## 练习

**选读。** 手算一个三元组损失，再写出搜索引擎的核心。
"""

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 1. By hand

The anchor is $(0;0)$, the positive $(1;3)$ and the negative $(2;2)$. With a margin of 5, what is the triplet loss, on squared distances?
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 1：手算

锚点是 $(0;0)$，正例是 $(1;3)$，负例是 $(2;2)$，间隔为 5。按距离的平方计算，三元组损失是多少？
"""

# %% tags=["exercise"]
loss = ...

grade("embeddings.triplet", loss)

# %% [markdown] tags=["en", "hint"]
r"""
Find the two squared distances first.

Take the negative's from the positive's, and add the margin.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
先求两个距离的平方。

用正例的减去负例的，再加上间隔。
"""

# %% [markdown] tags=["en", "solution"]
r"""
The squared distances are 10 and 8.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
两个距离的平方是 10 和 8。
"""

# %% tags=["solution"]
loss = max(0, 10 - 8 + 5)

# %% [markdown] tags=["en", "question"]
r"""
### Exercise 2. Write the search

Return the cosine of the angle between the vector `query` and each row of `X`.
"""

# %% [markdown] tags=["zh", "question"]
r"""
### 练习 2：写出搜索

返回向量 `query` 与 `X` 的每一行的夹角的余弦。
"""


# %% tags=["exercise"]
def cosines(X, query):
    return ...


grade("embeddings.cosines", cosines)

# %% [markdown] tags=["en", "hint"]
r"""
A cosine is an inner product divided by both lengths.

`np.linalg.norm(X, axis=1)` gives each row's length.
"""

# %% [markdown] tags=["zh", "hint"]
r"""
余弦等于内积除以两个向量的长度。

`np.linalg.norm(X, axis=1)` 给出每一行的长度。
"""

# %% [markdown] tags=["en", "solution"]
r"""
If the rows are stored with length 1, the whole search is one matrix product.
"""

# %% [markdown] tags=["zh", "solution"]
r"""
如果各行事先已缩放成单位长度，整个搜索就只是一次矩阵乘法。
"""


# %% tags=["solution"]
def cosines(X, query):
    return X @ query / (np.linalg.norm(X, axis=1) * np.linalg.norm(query))


# %% [markdown] tags=["en"]
r"""
## Summary

1. Semantic search is kNN among embedding vectors, usually by cosine distance.
2. It works in hundreds of dimensions because the texts fill far fewer.
3. PCA trades a little accuracy for a much smaller index.
4. Embedding models are trained by metric learning: like texts near, unlike ones far.
5. t-SNE keeps neighbours, but not the sizes of clusters or the gaps between them.

## Test yourself

Without looking back, try a few questions on this lesson. [Appendix D](D_practice.ipynb) keeps those that you miss for another day.
"""

# %% [markdown] tags=["zh"]
r"""
## 小结

1. 语义搜索就是在嵌入向量中找 k 近邻，通常用余弦距离。
2. 几百维也行得通，因为数据实际占据的维数少得多。
3. PCA 用一点点正确率换来小得多的索引。
4. 嵌入模型靠度量学习训练：意思相同的拉近，不同的推远。
5. t-SNE 保持近邻关系，但不保持簇的大小和间距。

## 自测

不往回翻，做几道本课的概念题。做错的题会记入[附录 D](D_practice.ipynb) 的错题本，留待以后重做。
"""

# %%
practise("11_embeddings")
