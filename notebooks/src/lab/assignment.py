# %% [markdown] tags=["en", "sheet"]
r"""
# Lab: thirty measurements, one picture

Task sheet · *Machine Learning* (Zhou Zhihua), chapter 10 · about 3 hours · 100 marks

Name: ＿＿＿＿＿＿　Student number: ＿＿＿＿＿＿　Due: ＿＿＿＿＿＿

## The question

A fine needle draws a few cells from a lump in a breast. A program measures their nuclei under the microscope, and gives 30 numbers. Nobody can look at 30 numbers at once. A doctor would rather have a **map**: a flat picture with a dot for each earlier patient, on which a new patient's neighbours can simply be seen.

**Can a map of two dimensions diagnose as well as all 30 numbers? If so, which map, and at what price?**

The marks are for a fair experiment and an honest account of it. A higher accuracy earns nothing.

## The data

There are 569 biopsies, a row each, labelled malignant (1) or benign (0). Ten traits were measured on every nucleus:

| What they describe | Traits |
|----|------|
| Size | radius, perimeter, area |
| Dents in the outline | concavity (how deep), concave points (how many) |
| Other departures from a smooth circle | smoothness, compactness, symmetry, fractal dimension (how ragged). Despite the names, larger means *less* regular |
| Grain | texture (how much the grey level varies) |

Each trait gives three attributes: its **mean** over the nuclei, its standard **error**, and its **worst** value (the mean of the three largest).

*Breast Cancer Wisconsin (Diagnostic), by W. H. Wolberg, W. N. Street and O. L. Mangasarian (1995), from the UCI Machine Learning Repository. It comes with scikit-learn, so you need no network.*

## How to work (10 minutes)

1. Start the course as you do for the lessons. Drag `starter.ipynb` into JupyterLab's list of files, and open it. It repeats the tasks below.
2. Fill in your student number. It decides which 70% of the biopsies are your **training set**, and which 30% your **test set**. So your results will differ from your neighbour's.
3. Work downwards, running each cell with Shift+Enter. Replace each `...` under a `# TODO` with a short expression. A small example then tries your function: ○ is unfinished, ✗ is wrong, ✓ is right. The cells after it are written for you: run them once you have the ✓.
4. Answer each question in a sentence or two, **quoting your own numbers**.

**One rule: the test set stays sealed until task 7.** It stands for patients who have not come in yet. Nothing may be computed from it or chosen by it before then, not even a mean.

**Hand in** the notebook, named with your student number. First choose **Kernel ▸ Restart Kernel and Run All Cells**, see that your answers still match the outputs, and save. A notebook that runs through, on your own number, earns 5 marks. Say who or what helped you.

| NumPy that you will need | Gives |
|----|------|
| `A.mean(axis=0)`, `A.std(axis=0)` | each column's mean; its standard deviation |
| `A.T`, `A @ B` | the transpose; the matrix product (`*` multiplies entry by entry) |
| `v[:3]`, `v[::-1]` | the first three entries; `v` backwards |
| `A[:, :3]`, `A[:, ::-1]` | the same for the columns of a matrix |
| `np.sum(v)`, `np.max(v)`, `np.abs(v)` | the total; the largest entry; `v` without its minus signs |
| `np.cumsum(v)` | running totals: 5, 3, 2 gives 5, 8, 10 |
| `np.argsort(v)` | the positions of the entries, smallest entry first; positions count from 0 |
| `np.argmax(v >= 8)` | the first position at which the condition holds |
| `np.sum(a > b)`, `np.mean(a == b)` | how often a condition holds; what share of the time |
| `(a == 1) & (b == 0)` | where both conditions hold; the brackets are needed |
"""

# %% [markdown] tags=["zh", "sheet"]
r"""
# 实验指导书：三十个指标，一张图

周志华《机器学习》第 10 章 · 约 3 小时 · 满分 100 分

姓名：＿＿＿＿＿＿　学号：＿＿＿＿＿＿　截止日期：＿＿＿＿＿＿

## 要回答的问题

医生用细针从乳腺肿块中抽取少量细胞，程序测量显微图像中的细胞核，给出 30 个数。没有人能同时看懂 30 个数。医生更想要一张**二维图**：以往的病人各是一个点，来了新病人，看看她周围都是谁就行。

**只凭一张二维图来诊断，能和用全部 30 个数一样准吗？如果能，该用哪种图，又要付出什么代价？**

评分看的是实验是否公平、报告是否如实。精度高并不加分。

## 实验数据

共 569 例穿刺活检，每例一行，标记为恶性（1）或良性（0）。每个细胞核测量十项指标：

| 描述什么 | 指标 |
|----|------|
| 大小 | 半径、周长、面积 |
| 轮廓上的凹陷 | 凹度（凹得多深）、凹点数（有多少处） |
| 与光滑圆形的其他差别 | 光滑度、紧凑度、对称性、分形维数（边缘多毛糙）。别被名字误导：数值越大，越**不**规则 |
| 颗粒感 | 纹理（灰度起伏的大小） |

每项指标给出三个属性：各细胞核的**均值**、**标准误**，以及**极值**（最大的三个值的平均）。

数据：Breast Cancer Wisconsin (Diagnostic)，W. H. Wolberg、W. N. Street 和 O. L. Mangasarian（1995），出自 UCI 机器学习数据库。scikit-learn 自带这份数据，无需联网。

## 实验步骤与要求（10 分钟）

1. 像平时上课那样启动课程，把 `起始笔记本.ipynb` 拖进 JupyterLab 的文件列表，再打开它。下面的各项任务在笔记本里都有。
2. 填写学号。学号决定哪 70% 的样本是你的**训练集**，哪 30% 是你的**测试集**，所以你的结果会和同桌的不一样。
3. 自上而下，用 Shift+Enter 逐个运行单元格。把每个 `# TODO` 下面的 `...` 换成一个简短的表达式。随后会用一个小例子自检：○ 表示没写完，✗ 表示有错，✓ 表示正确。后面的单元格已经写好，得到 ✓ 之后运行即可。
4. 每个问题用一两句话回答，**要引用你自己算出的数**。

**一条纪律：任务 7 之前，测试集一律封存。** 它代表还没来就诊的病人。在那之前，不能用它算任何东西、做任何选择，连求均值也不行。

**提交**笔记本，以学号命名。提交前请选择 **内核 ▸ 重启内核 和 运行所有单元格**，核对回答与输出是否一致，然后保存。用本人学号且能从头运行到尾，得 5 分。得到过谁或什么工具的帮助，请写明。

| 会用到的 NumPy | 结果 |
|----|------|
| `A.mean(axis=0)`, `A.std(axis=0)` | 每列的均值；每列的标准差 |
| `A.T`, `A @ B` | 转置；矩阵乘法（`*` 是对应元素相乘） |
| `v[:3]`, `v[::-1]` | 前三个元素；把 `v` 倒过来 |
| `A[:, :3]`, `A[:, ::-1]` | 对矩阵的各列做同样的事 |
| `np.sum(v)`, `np.max(v)`, `np.abs(v)` | 总和；最大值；各元素的绝对值 |
| `np.cumsum(v)` | 逐项累加：5, 3, 2 变成 5, 8, 10 |
| `np.argsort(v)` | 各元素的下标，按元素从小到大排列；下标从 0 数起 |
| `np.argmax(v >= 8)` | 第一个满足条件的下标 |
| `np.sum(a > b)`, `np.mean(a == b)` | 条件成立的次数；成立的比例 |
| `(a == 1) & (b == 0)` | 两个条件同时成立；括号不能省 |
"""

# %% [markdown] tags=["en", "rubric"]
r"""
# Rubric: thirty measurements, one picture

For the teacher · 100 marks

Name: ＿＿＿＿＿＿　Student number: ＿＿＿＿＿＿　Total: ＿＿＿＿

Give a row its marks if you can see all that it names, half if you can see a part, and otherwise none. Charge a slip once: reasoning that follows from a wrong number still earns its marks. Give nothing for a high accuracy.

**Every student has other numbers.** To see what they should be, put the student's number into the model report and run it. Its code is what the starter becomes when it is filled in, and its answers are rewritten from the results.

Own numbers expose a copied answer. They do not expose copied code, and the model report is public, as the whole course is. If in doubt, ask the student to explain one line, and to predict the effect of changing it.

## The notebook (5 marks)

| What you can see | Marks | Given |
|----------------------|---|---|
| It runs from top to bottom without an error | 3 | |
| The student number is their own | 2 | |
"""

# %% [markdown] tags=["zh", "rubric"]
r"""
# 评分标准：三十个指标，一张图

教师用 · 满分 100 分

姓名：＿＿＿＿＿＿　学号：＿＿＿＿＿＿　总分：＿＿＿＿

每一行所列的内容全部做到，给满分；做到一部分，给一半；否则不给分。同一处错误只扣一次：数算错了，但据此做出的推理正确，推理分照给。精度高不加分。

**每名学生的数都不一样。** 想知道某名学生应得到什么结果，把其学号填入参考报告再运行即可。参考报告的代码就是填好的起始笔记本，其中的回答会按结果重新生成。

各人的数不同，能查出照抄的回答，却查不出照抄的代码；而且参考报告和整套课程一样是公开的。如有疑问，可请学生当面解释一行代码，并预测改动它的后果。

## 笔记本（5 分）

| 评分要点 | 分值 | 得分 |
|----------------------|---|---|
| 能从头运行到尾，不报错 | 3 | |
| 填的是本人学号 | 2 | |
"""

# %% [markdown] tags=["en", "starter"]
r"""
# Lab: thirty measurements, one picture

**Can a map of two dimensions diagnose a biopsy as well as all 30 measurements? If so, which map, and at what price?**

Read the task sheet as far as task 1 before you start. Replace each `...` under a `# TODO`, and leave the rest of the code as it is. The test set stays sealed until task 7.

**My name, and who or what helped me:** double-click here to write.
"""

# %% [markdown] tags=["zh", "starter"]
r"""
# 实验：三十个指标，一张图

**只凭一张二维图来诊断，能和用全部 30 个指标一样准吗？如果能，该用哪种图，又要付出什么代价？**

动手之前，请先读实验指导书中任务 1 之前的部分。把每个 `# TODO` 下面的 `...` 补全，其余代码不用改。任务 7 之前，测试集一律封存。

**姓名，以及得到过的帮助：** 双击此处填写。
"""

# %% [markdown] tags=["en", "report"]
r"""
# Model report: thirty measurements, one picture

**Can a map of two dimensions diagnose a biopsy as well as all 30 measurements? If so, which map, and at what price?** The answer is in task 8.

For the teacher: this is the starter, filled in. The answers come from folded cells, which take each number from the results. Put a student's number below and run all cells to see what that student should have found.

*Data: Breast Cancer Wisconsin (Diagnostic), by W. H. Wolberg, W. N. Street and O. L. Mangasarian (1995), from the UCI Machine Learning Repository.*
"""

# %% [markdown] tags=["zh", "report"]
r"""
# 参考报告：三十个指标，一张图

**只凭一张二维图来诊断，能和用全部 30 个指标一样准吗？如果能，该用哪种图，又要付出什么代价？** 结论见任务 8。

给教师的说明：这就是填好的起始笔记本。各题的回答由折叠起来的单元格生成，其中的数都取自运行结果。在下面填入某名学生的学号，再运行所有单元格，就能看到该生应得的结果。

数据：Breast Cancer Wisconsin (Diagnostic)，W. H. Wolberg、W. N. Street 和 O. L. Mangasarian（1995），出自 UCI 机器学习数据库。
"""

# %%
# TODO Your student number, in quotes, as in "0123456" || TODO 你的学号，要加引号，如 "0123456"
STUDENT = "EXAMPLE"

# %%
from functools import partial

import numpy as np
from IPython.display import display
from sklearn import decomposition
from sklearn.manifold import trustworthiness
from sklearn.model_selection import StratifiedKFold, train_test_split

from zhou_ch10 import LLE, NCA, PCA, Isomap, KNNClassifier, start_lesson
from zhou_ch10.classroom import lab_kit as lab
from zhou_ch10.language import tr
from zhou_ch10.study import check, check_up_to_sign

start_lesson(tr("en", "zh"))
X, y = lab.biopsies()
names, seed = lab.names(), lab.seed_from(STUDENT)


def split(number):
    """X_train, X_test, y_train, y_test"""
    state = (seed + number) % 2**32
    return train_test_split(X, y, test_size=0.3, stratify=y, random_state=state)


X_train, _, y_train, _ = split(0)  # the test set stays sealed || 测试集先封存
print(tr("Training set (biopsies, attributes):", "训练集（样本数, 属性数）："), X_train.shape)
print(tr("Malignant among them:", "其中恶性："), y_train.sum())

# %% [markdown] tags=["en", "task"]
r"""
## Task 1. The score to beat (12 marks)

*25 minutes. Look back at lesson 1.*

First see how well all 30 attributes do. Throughout, the classifier is 5NN: a biopsy gets the diagnosis that most of its five nearest neighbours have.

- Complete `standardise`. From each column take its mean, and divide by its standard deviation. Use the mean and deviation of `train` for `other` too: new patients are measured with the old ruler.
- Complete `score`. It gives the **accuracy** (the share diagnosed rightly) and the number **missed** (malignant, but called benign).

How can we score anything with the test set sealed? By **cross-validation**, which is written for you. It cuts the training set into five parts. Each part in turn plays the new patients (`other`), and is diagnosed from the remaining four (`train`).

The accuracy on all 30 standardised attributes is your **baseline**. You will also see each attribute's share of the variance (the standard deviation, squared). That is its share, on average, of the squared distance between two biopsies.
"""

# %% [markdown] tags=["zh", "task"]
r"""
## 任务 1　先立一个标杆（12 分）

25 分钟。可回看第 1 课。

先看看用全部 30 个属性能有多准。整个实验都用 5NN 分类：离得最近的五个样本中哪种诊断多，就判为哪种。

- 补全 `standardise`（标准化）：每一列减去均值，再除以标准差。`other` 也要用 `train` 的均值和标准差：量新病人，得用原来那把尺子。
- 补全 `score`：算出**精度**（诊断正确的比例）和**漏诊数**（实为恶性，却判为良性）。

测试集封存了，拿什么打分？用**交叉验证**，代码已经写好。它把训练集分成五份，每一份轮流扮演新病人（`other`），由其余四份（`train`）来诊断。

用全部 30 个标准化属性得到的精度，就是你的**基线**。你还会看到各属性占总方差的比例（方差即标准差的平方）。平均而言，两个样本距离的平方里，各属性也正好占这个比例。
"""


# %%
def standardise(train, other):
    # TODO The mean of each column of train || TODO train 每一列的均值
    mean = train.mean(axis=0)
    # TODO The standard deviation of each column of train || TODO train 每一列的标准差
    deviation = train.std(axis=0)
    # TODO other, treated just as train is on the last line || TODO 仿照最后一行对 train 的做法，处理 other
    new_other = (other - mean) / deviation
    return (train - mean) / deviation, new_other


def score(predicted, truth):
    # TODO The share of places where the two are equal || TODO 两者相等的位置所占的比例
    accuracy = np.mean(predicted == truth)
    # TODO How often truth is 1 and predicted is 0 || TODO truth 为 1 而 predicted 为 0 的次数
    missed = np.sum((truth == 1) & (predicted == 0))
    return accuracy, missed


old, new = [[1, 10], [3, 50]], [[4, 0]]
lab.try_out(standardise, given=(old, new), wanted=([[-1, -1], [1, 1]], [[2, -1.5]]))
lab.try_out(score, given=([0, 0, 1, 1, 0, 1, 1, 1], [1, 1, 0, 1, 0, 1, 1, 1]), wanted=(5 / 8, 2))


# %%
# Each method takes (train, labels, other), and gives both sets new coordinates. || 每种方法都接收 (train, labels, other)，给出两组样本的新坐标。
def raw(train, labels, other):
    return train, other


def standardised(train, labels, other):
    return standardise(train, other)


def diagnose(method, train, labels, other):
    Z_train, Z_other = method(train, labels, other)
    return KNNClassifier(5).fit(Z_train, labels).predict(Z_other)


def cross_validate(method, train, labels):
    predicted = np.zeros_like(labels)
    for known, held in StratifiedKFold(5).split(train, labels):
        predicted[held] = diagnose(method, train[known], labels[known], train[held])
    return score(predicted, labels)


if lab.ready(standardise, score):
    first = {
        tr("Always say benign", "一律判为良性"): score(np.zeros_like(y_train), y_train),
        tr("5NN, raw", "5NN，原始单位"): cross_validate(raw, X_train, y_train),
        tr("5NN, standardised", "5NN，标准化"): cross_validate(standardised, X_train, y_train),
    }
    rows = [(name, f"{accuracy:.1%}", missed) for name, (accuracy, missed) in first.items()]
    lab.table(tr("Method|Accuracy|Missed", "方法|精度|漏诊数"), rows)
    share = X_train.var(axis=0) / X_train.var(axis=0).sum()
    rows = [(names[j], f"{share[j]:.1%}") for j in np.argsort(share)[::-1][:3]]
    lab.table(tr("Attribute|Share of the raw variance", "属性|占原始总方差的比例"), rows)

# %% [markdown] tags=["en", "questions"]
r"""
**1a.** What does standardising do to the accuracy? Use the second table to explain why.

**1b.** "Always say benign" is right more often than not. Why is it useless, and which column shows that?
"""

# %% [markdown] tags=["zh", "questions"]
r"""
**1a.** 标准化之后，精度有什么变化？请用第二张表解释原因。

**1b.** “一律判为良性”也能对一大半。它为什么毫无用处？从哪一列能看出来？
"""

# %% tags=["answer"]
(lazy, all_missed), (unscaled, _), (baseline, _) = first.values()
big = np.argsort(share)[::-1][:2]
lab.say(
    tr(
        f"**1a.** It goes from {unscaled:.1%} to {baseline:.1%}. In raw units, {names[big[0]]} and {names[big[1]]} hold {share[big].sum():.1%} of the variance, only because areas are large numbers. So they alone choose the neighbours. Standardising gives every attribute a say.\n\n"
        f"**1b.** It scores {lazy:.1%} because most lumps are benign, but it misses all {all_missed} cancers. Accuracy needs the column of misses beside it.",
        f"**1a.** 精度从 {unscaled:.1%} 变为 {baseline:.1%}。在原始单位下，{names[big[0]]}和{names[big[1]]}占了总方差的 {share[big].sum():.1%}，而这只是因为面积的数值大。于是近邻几乎全由它们说了算。标准化之后，每个属性才都有发言权。\n\n"
        f"**1b.** 它能得 {lazy:.1%}，是因为多数肿块本来就是良性的，可 {all_missed} 例恶性全部漏诊。所以看精度时，必须同时看漏诊数。",
    )
)

# %% [markdown] tags=["en", "rubric"]
r"""
| What you can see | Marks | Given |
|----------------------|---|---|
| `standardise` and `score` show ✓ | 6 | |
| 1a quotes both accuracies, and says that the two areas rule the raw distance because of their units | 4 | |
| 1b says that every cancer is missed | 2 | |

**Common faults.** Standardising `other` with its own mean. Calling the areas "the most important attributes", when they are only the largest numbers.
"""

# %% [markdown] tags=["zh", "rubric"]
r"""
| 评分要点 | 分值 | 得分 |
|----------------------|---|---|
| `standardise` 和 `score` 显示 ✓ | 6 | |
| 1a 引用了两个精度，并指出两个面积属性因量纲而支配了原始距离 | 4 | |
| 1b 指出恶性样本全部漏诊 | 2 | |

**常见错误：** 用 `other` 自己的均值做标准化；把面积说成“最重要的属性”，其实它只是数值最大。
"""

# %% [markdown] tags=["en", "task"]
r"""
## Task 2. Build PCA yourself (16 marks)

*35 minutes. Look back at lesson 4, and figure 10.5 in the book.*

PCA finds the directions, or **axes**, along which the samples spread most. It takes four steps:

1. **Centre:** take each column's mean off that column. Call the result C.
2. **Form S = CᵀC.** Its entry in row i and column j is column i of C times column j, entry by entry, added up. This is the book's XXᵀ, since our samples are rows. As in the book, do not divide by the number of samples.
3. **Find the eigenvalues and eigenvectors of S.** Each eigenvector is an axis. Its eigenvalue says how much of the spread lies along it.
4. **Project:** put the axes in the columns of W, largest eigenvalue first. The new coordinates are C times the first d′ columns of W.

Do question 2a on paper first. Then complete `pca` (steps 1 to 3) and `pca_map` (step 4). The next cell compares your coordinates with scikit-learn's.

*For 2a:* if S has the rows (a, b) and (b, c), its eigenvalues are the two solutions of λ² − (a + c)λ + (ac − b²) = 0. The first axis is (b, λ − a) for the larger λ, divided by its length. For example, the rows (17, 12) and (12, 10) give λ² − 27λ + 26 = 0, so λ = 26 or 1. The vector (12, 9) has length √(12² + 9²) = 15, so the axis is (0.8, 0.6). The *centred* point (2, 1) lies at 2 × 0.8 + 1 × 0.6 = 2.2 on it.
"""

# %% [markdown] tags=["zh", "task"]
r"""
## 任务 2　亲手实现 PCA（16 分）

35 分钟。可回看第 4 课和书中图 10.5。

PCA 要找样本散得最开的几个方向，叫作**主轴**。一共四步：

1. **中心化：** 每一列减去该列的均值，结果记作 C。
2. **计算 S = CᵀC。** 把 C 的第 i 列与第 j 列对应相乘再相加，就是 S 第 i 行第 j 列的元素。这里每行一个样本，所以 S 就是书中的 XXᵀ。和书中一样，不除以样本数。
3. **求 S 的特征值和特征向量。** 每个特征向量是一条主轴，特征值表示样本沿它散得有多开。
4. **投影：** 按特征值从大到小，把主轴排成 W 的各列。C 乘以 W 的前 d′ 列，就是新坐标。

先在纸上做问题 2a，再补全 `pca`（第 1 至 3 步）和 `pca_map`（第 4 步）。随后的单元格会把你的坐标与 scikit-learn 的作比较。

**2a 的提示：** 若 S 的两行是 (a, b) 和 (b, c)，则特征值是方程 λ² − (a + c)λ + (ac − b²) = 0 的两个根。取较大的 λ，把 (b, λ − a) 除以它的长度，就是第 1 主轴。例如两行为 (17, 12) 和 (12, 10) 时，由 λ² − 27λ + 26 = 0 得 λ = 26 或 1。向量 (12, 9) 的长度是 √(12² + 9²) = 15，所以主轴是 (0.8, 0.6)。**中心化之后**的点 (2, 1) 在这条轴上的坐标是 2 × 0.8 + 1 × 0.6 = 2.2。
"""


# %%
def pca(train):
    mean = train.mean(axis=0)
    # TODO Step 1 || TODO 第 1 步
    C = train - mean
    # TODO Step 2 || TODO 第 2 步
    S = C.T @ C
    values, vectors = np.linalg.eigh(S)  # step 3, smallest first || 第 3 步，从小到大排列
    # TODO The columns of vectors, backwards; keep the rows as they are || TODO 把 vectors 的各列倒过来排，行的顺序不变
    W = vectors[:, ::-1]
    return mean, values[::-1], W


def pca_map(train, labels, other, d=2):
    train, other = standardise(train, other)
    mean, _, W = pca(train)
    # TODO Step 4: centre train, and multiply by the first d columns of W || TODO 第 4 步：把 train 中心化，再乘以 W 的前 d 列
    Z_train = (train - mean) @ W[:, :d]
    # TODO The same for other, with the same mean and W || TODO 用同一个 mean 和 W 处理 other
    Z_other = (other - mean) @ W[:, :d]
    return Z_train, Z_other


six = [[4, 2, 7], [6, 2, 7], [5, -1, 7], [5, 5, 7], [5, 2, 5], [5, 2, 9]]
axes = [[0, 0, 1], [1, 0, 0], [0, 1, 0]]
lab.try_out(pca, given=(six,), wanted=([5, 2, 7], [18, 8, 2], axes), signs=False)
on_a_line = [[-1.414], [1.414]], [[0.354]]
if lab.ready(standardise, pca):
    lab.try_out(pca_map, given=(old, [0, 1], new, 1), wanted=on_a_line, signs=False)

# %%
if lab.ready(pca_map):
    scaled, _ = standardise(X_train, X_train)
    _, values, W = pca(scaled)
    Z, _ = pca_map(X_train, y_train, X_train)
    theirs = decomposition.PCA(2, svd_solver="full").fit_transform(scaled)
    check_up_to_sign(tr("My map is scikit-learn's", "我的坐标与 scikit-learn 的一致"), Z, theirs)
    print(tr("Variance kept by two axes:", "两条主轴保留的方差："), end=" ")
    print(f"{values[:2].sum() / values.sum():.1%}")

# %% [markdown] tags=["en", "questions"]
r"""
**2a.** By hand, for the four points (9, 5), (1, 1), (6, 1) and (4, 5), find the mean, S, both eigenvalues, the first axis, and the coordinate of (9, 5) on it. Show your working.

**2b.** A classmate's map is the mirror image of yours, on the same data. Is one of you wrong? Would 5NN diagnose anyone differently?
"""

# %% [markdown] tags=["zh", "questions"]
r"""
**2a.** 对 (9, 5)、(1, 1)、(6, 1)、(4, 5) 四个点，手算均值、S、两个特征值、第 1 主轴，以及 (9, 5) 在这条轴上的坐标。写出过程。

**2b.** 用同样的数据，同学画出的图恰好是你的镜像。是不是有人算错了？5NN 的诊断会因此不同吗？
"""

# %% tags=["answer"]
four = np.array([[9, 5], [1, 1], [6, 1], [4, 5]])
centre, (large, small), directions = pca(four)
C = four - centre
(a, b), (_, c) = C.T @ C
w = np.abs(directions[:, 0])
centred = ", ".join(f"({across:g}, {up:g})" for across, up in C)
lab.say(
    tr(
        f"**2a.** The mean is ({centre[0]:g}, {centre[1]:g}), which leaves {centred}. S has the rows ({a:g}, {b:g}) and ({b:g}, {c:g}). Then λ² − {a + c:g}λ + {a * c - b * b:g} = 0 gives λ = {large:g} and {small:g}. The first axis is ({b:g}, {large - a:g}) over its length, or ({w[0]:.3f}, {w[1]:.3f}). The coordinate is {C[0, 0]:g} × {w[0]:.3f} + {C[0, 1]:g} × {w[1]:.3f} ≈ {C[0] @ w:.2f}.\n\n"
        "**2b.** Neither. If w is an eigenvector, so is −w. A mirror changes no distance, so everyone keeps the same neighbours and the same diagnosis.",
        f"**2a.** 均值为 ({centre[0]:g}, {centre[1]:g})，中心化后得 {centred}。S 的两行是 ({a:g}, {b:g}) 和 ({b:g}, {c:g})。由 λ² − {a + c:g}λ + {a * c - b * b:g} = 0 解得 λ = {large:g} 和 {small:g}。把 ({b:g}, {large - a:g}) 除以其长度，得第 1 主轴 ({w[0]:.3f}, {w[1]:.3f})。所求坐标为 {C[0, 0]:g} × {w[0]:.3f} + {C[0, 1]:g} × {w[1]:.3f} ≈ {C[0] @ w:.2f}。\n\n"
        "**2b.** 谁都没错。w 是特征向量，−w 也是。镜像不改变任何距离，每个样本的近邻不变，诊断也就不变。",
    )
)

# %% [markdown] tags=["en", "rubric"]
r"""
| What you can see | Marks | Given |
|----------------------|---|---|
| `pca` and `pca_map` show ✓, without a ready-made PCA, and the map agrees with scikit-learn's | 8 | |
| 2a has the mean and S, with working | 3 | |
| 2a has both eigenvalues, an axis of length 1, and the coordinate (of either sign) | 3 | |
| 2b says that the sign is free, and that distances do not change | 2 | |

**Common faults.** Reversing the rows of `vectors` instead of the columns. Projecting (9, 5) without centring it. Dividing S by m or m − 1 in 2a changes only the eigenvalues: accept it if it is stated.
"""

# %% [markdown] tags=["zh", "rubric"]
r"""
| 评分要点 | 分值 | 得分 |
|----------------------|---|---|
| `pca` 和 `pca_map` 显示 ✓，未调用现成的 PCA，坐标与 scikit-learn 的一致 | 8 | |
| 2a 求出均值和 S，有过程 | 3 | |
| 2a 求出两个特征值、长度为 1 的主轴和坐标（正负均可） | 3 | |
| 2b 指出正负号可以任取，且距离不变 | 2 | |

**常见错误：** 把 `vectors` 的行倒了过来，而不是列；投影 (9, 5) 之前忘了中心化。2a 中把 S 除以 m 或 m − 1 只影响特征值，写明了就不扣分。
"""

# %% [markdown] tags=["en", "task"]
r"""
## Task 3. How many dimensions? (14 marks)

*20 minutes. Look back at lesson 4, equation (10.18).*

The book gives two ways to choose d′, the number of axes to keep. Write both.

- `by_variance`: the fewest axes whose eigenvalues make up at least a share t of the total. With eigenvalues 6, 3, 1 the running shares are 60%, 90%, 100%, so t = 0.85 needs two axes.
- `by_accuracy`: you are given the cross-validated accuracies for d′ = 1, 2, …, 15. Take the smallest d′ that comes within 0.01 of the best accuracy. We allow that much because it is only about four biopsies, which may be luck.
"""

# %% [markdown] tags=["zh", "task"]
r"""
## 任务 3　该留几维？（14 分）

20 分钟。可回看第 4 课的式 (10.18)。

保留的主轴数记作 d′。书中给了两种选法，请都写出来。

- `by_variance`：至少留几条主轴，它们的特征值之和占总和的比例才能达到 t？例如特征值为 6、3、1，累计比例是 60%、90%、100%，那么 t = 0.85 时要留两条。
- `by_accuracy`：已知 d′ = 1, 2, …, 15 时的交叉验证精度，在与最高精度相差不超过 0.01 的 d′ 中取最小的。之所以留这点余地，是因为 0.01 只相当于四个样本左右，可能纯属运气。
"""


# %%
def by_variance(values, t):
    # TODO The running totals of values, over their sum || TODO values 逐项累加，再除以总和
    kept = np.cumsum(values) / np.sum(values)
    # TODO The first position where kept reaches t. Position 0 means d′ = 1 || TODO kept 首次达到 t 的位置。注意下标 0 对应 d′ = 1
    return np.argmax(kept >= t) + 1


def by_accuracy(accuracies):
    # TODO The best accuracy (np.max), less 0.01 || TODO 最高精度（np.max）减去 0.01
    enough = np.max(accuracies) - 0.01
    # TODO The first d′ whose accuracy is enough || TODO 精度首次达到 enough 的 d′
    return np.argmax(accuracies >= enough) + 1


lab.try_out(by_variance, given=([10, 5, 3, 1, 1], 0.85), wanted=3)
lab.try_out(by_accuracy, given=([0.90, 0.935, 0.945, 0.94, 0.95, 0.93],), wanted=3)


# %%
def accuracy_by_d(train, labels):
    methods = [
        partial(pca_map, d=d) for d in range(1, 16)
    ]  # pca_map, with d set || 固定了 d 的 pca_map
    return np.array([cross_validate(method, train, labels)[0] for method in methods])


if lab.ready(score, pca_map, by_variance, by_accuracy):
    curve = accuracy_by_d(X_train, y_train)
    display(lab.curves(values, curve, baseline=cross_validate(standardised, X_train, y_train)[0]))
    d_variance, d_accuracy = by_variance(values, 0.95), by_accuracy(curve)
    choices = {
        tr("A map", "二维图"): 2,
        tr("By variance, t = 0.95", "按方差，t = 0.95"): d_variance,
        tr("By accuracy", "按精度"): d_accuracy,
    }
    rows = [(name, d, f"{curve[d - 1]:.1%}") for name, d in choices.items()]
    lab.table(tr("Choice|d′|Accuracy", "选法|d′|精度"), rows)

# %% [markdown] tags=["en", "questions"]
r"""
**3a.** Which d′ does each rule choose? Why need they not agree? (Which of them looks at the labels?)

**3b.** A classmate tries every d′ on the test set, and reports the best accuracy. What is wrong with that number, and in which direction?
"""

# %% [markdown] tags=["zh", "questions"]
r"""
**3a.** 两种选法各选出多大的 d′？它们为什么不一定相同？（想一想：哪一种用到了标记？）

**3b.** 有同学在测试集上把每个 d′ 都试了一遍，然后报告其中最高的精度。这个数有什么问题？偏高还是偏低？
"""

# %% tags=["answer"]
lab.say(
    tr(
        f"**3a.** Variance chooses {d_variance} axes, and accuracy {d_accuracy} (which score {curve[d_accuracy - 1]:.1%}, against {curve[1]:.1%} for two). The first rule never sees the labels. It asks how many axes rebuild the measurements, and some of that spread is no help in diagnosis. Only the second asks about our purpose.\n\n"
        "**3b.** It tends to be too high. Each accuracy is partly luck, and taking the best picks out the good luck. The test set has helped to choose the model, so it no longer stands for new patients.",
        f"**3a.** 按方差选出 {d_variance} 维，按精度选出 {d_accuracy} 维（精度 {curve[d_accuracy - 1]:.1%}，而二维是 {curve[1]:.1%}）。前者不看标记，只问多少条主轴能重构原来的测量值，可其中有些差异对诊断并无帮助。后者才针对我们的目的。\n\n"
        "**3b.** 往往偏高。每个精度里都有运气的成分，取最高的，就是专挑好运气。测试集既然参与了模型选择，就不能再代表新病人。",
    )
)

# %% [markdown] tags=["en", "rubric"]
r"""
| What you can see | Marks | Given |
|----------------------|---|---|
| `by_variance` and `by_accuracy` show ✓ | 6 | |
| 3a gives both d′, and says that variance ignores the labels | 4 | |
| 3b says "too high", because the choice has used the test set's luck | 4 | |

**Common faults.** A d′ one too small, from counting from 0. Taking 95% of the variance for 95% accuracy. Writing "overfitting" in 3b without saying to what. The curve is nearly flat, so the d′ chosen by accuracy differs a good deal between students: that is no fault.
"""

# %% [markdown] tags=["zh", "rubric"]
r"""
| 评分要点 | 分值 | 得分 |
|----------------------|---|---|
| `by_variance` 和 `by_accuracy` 显示 ✓ | 6 | |
| 3a 给出两个 d′，并指出按方差选不看标记 | 4 | |
| 3b 答“偏高”，理由是挑选时利用了测试集上的运气 | 4 | |

**常见错误：** 下标从 0 数起，d′ 少了 1；把保留 95% 的方差当成 95% 的精度；3b 只写“过拟合”，不说拟合了什么。精度曲线后段很平，各人按精度选出的 d′ 会相差不少，这不是错误。
"""

# %% [markdown] tags=["en", "task"]
r"""
## Task 4. What do the axes mean? (10 marks)

*15 minutes. Keep the table of traits beside you.*

An axis is a recipe: multiply each standardised attribute by its **weight**, and add up. The 30 weights are a column of W. Weights far from zero matter most, whether positive or negative. If they share a sign, the axis is a kind of total. If two groups have opposite signs, it measures one group *against* the other.

Complete `heaviest`, which finds the weights that are farthest from zero.
"""

# %% [markdown] tags=["zh", "task"]
r"""
## 任务 4　主轴是什么意思？（10 分）

15 分钟。请对照十项指标的那张表。

一条主轴就是一个配方：每个标准化属性乘以各自的**权重**，再加起来。这 30 个权重就是 W 的一列。权重不论正负，离 0 越远越要紧。如果它们同号，这条轴好比一个总分；如果分成一正一负两组，它量的就是两组之间的**反差**。

补全 `heaviest`，找出离 0 最远的几个权重。
"""


# %%
def heaviest(w, n):
    # TODO The positions in order of np.abs(w), largest first || TODO 按 np.abs(w) 从大到小排列的下标
    order = np.argsort(np.abs(w))[::-1]
    return order[:n]


lab.try_out(heaviest, given=([0.1, -0.8, 0.5, -0.3], 3), wanted=[1, 2, 3])

# %%
if lab.ready(pca_map, heaviest):
    display(lab.weights(W))
    columns = [[f"{names[j]} ({w[j]:+.2f})" for j in heaviest(w, 5)] for w in W.T[:2]]
    lab.table(tr("Axis 1|Axis 2", "第 1 主轴|第 2 主轴"), zip(*columns, strict=True))
    display(lab.maps({"PCA": Z}, y_train))

# %% [markdown] tags=["en", "questions"]
r"""
**4a.** Name each of the two axes in words that a doctor would understand. Support each name with some weights and their signs.

**4b.** Which axis does more to part malignant from benign? What are the nuclei like at its malignant end?

**4c.** With only two axes, can the laboratory stop measuring 28 of the attributes?
"""

# %% [markdown] tags=["zh", "questions"]
r"""
**4a.** 用医生听得懂的话，给两条主轴各起一个名字，并举出几个权重及其正负号作为依据。

**4b.** 哪条主轴更能分开恶性与良性？在它偏恶性的那一端，细胞核是什么样子？

**4c.** 既然只留两条主轴，化验室是不是可以少测 28 个属性？
"""

# %% tags=["answer"]
one, two = (", ".join(f"{names[j]} {w[j]:+.2f}" for j in heaviest(w, 2)) for w in W.T[:2])
agreeing = max(np.sum(W[:, 0] > 0), np.sum(W[:, 0] < 0))
gap = np.abs(Z[y_train == 1].mean(axis=0) - Z[y_train == 0].mean(axis=0))
lab.say(
    tr(
        f'**4a.** Axis 1 is "large and dented overall". It is a total: {agreeing} of its {len(W)} weights share a sign, led by {one}. Axis 2 is "small but ragged, against large but smooth". It sets raggedness ({two}) against size ({names[0]} {W[0, 1]:+.2f}).\n\n'
        f"**4b.** Axis 1: the centres of the two classes are {gap[0]:.1f} apart along it, and {gap[1]:.1f} along axis 2. At the malignant end the nuclei are large, with many deep dents. The classes meet in the middle, with no clean gap.\n\n"
        "**4c.** No. Each axis is a weighted sum of all the attributes, so all must still be measured. Dropping some would be feature selection, which is chapter 11.",
        f"**4a.** 第 1 主轴可以叫“总体上大而多凹陷”。它像一个总分：{len(W)} 个权重中有 {agreeing} 个同号，最大的是{one}。第 2 主轴可以叫“小而毛糙，还是大而光滑”。它量的是毛糙程度（{two}）与大小（{names[0]} {W[0, 1]:+.2f}）的反差。\n\n"
        f"**4b.** 第 1 主轴。两类的中心沿它相距 {gap[0]:.1f}，沿第 2 主轴只相距 {gap[1]:.1f}。偏恶性的一端，细胞核大，凹陷又多又深。两类在中间相接，并没有清楚的空隙。\n\n"
        "**4c.** 不可以。每条主轴都是全部属性的加权和，一个也不能少测。真要去掉一些属性，那是第 11 章的特征选择。",
    )
)

# %% [markdown] tags=["en", "rubric"]
r"""
| What you can see | Marks | Given |
|----------------------|---|---|
| `heaviest` shows ✓ | 2 | |
| 4a reads axis 1 as a total of size and irregularity, and axis 2 as size against raggedness, citing weights | 4 | |
| 4b names axis 1, and large, dented nuclei | 2 | |
| 4c says no, since each axis needs every attribute | 2 | |

**Common faults.** Naming an axis after its one heaviest attribute. Taking a negative weight for an unimportant one. Saying that dents *cause* cancer. Either end of an axis may be the positive one.
"""

# %% [markdown] tags=["zh", "rubric"]
r"""
| 评分要点 | 分值 | 得分 |
|----------------------|---|---|
| `heaviest` 显示 ✓ | 2 | |
| 4a 把第 1 主轴读作大小与不规则程度的总分，把第 2 主轴读作大小与毛糙程度的反差，并引用了权重 | 4 | |
| 4b 答第 1 主轴，细胞核大而多凹陷 | 2 | |
| 4c 答不可以，因为每条主轴都要用到全部属性 | 2 | |

**常见错误：** 只凭权重最大的一个属性给主轴命名；以为负权重就是不重要；说凹陷“导致”癌症。主轴哪一端为正都可以。
"""

# %% [markdown] tags=["en", "task"]
r"""
## Task 5. Would a curved map be better? (10 marks)

*20 minutes. Look back at lessons 6, 7 and 9.*

PCA can only cast a flat shadow. Isomap and LLE can unroll a curved sheet, if the data lie on one. A pretty picture is no proof of that, so judge each map by two numbers. One is its accuracy. The other is its **trustworthiness**: were the neighbours on the map also near in all 30 dimensions? It is 1 if they all were, and about 0.5 for dots thrown down at random. A sheet that has really been unrolled scores nearly 1.

Complete `model_map`, which makes a map with one of the course's models. `model.fit_transform(train, labels)` learns a map and gives the coordinates of `train`. `model.transform(other)` puts new samples on that same map. Isomap and LLE ignore the labels, but pass them all the same: task 6 fails without them.

Both methods begin by joining each sample to its k nearest neighbours. (This k has nothing to do with the classifier's five.) The cell tries k = 10. Put a k of your own, from 15 to 60, in `MY_NEIGHBOURS`.
"""

# %% [markdown] tags=["zh", "task"]
r"""
## 任务 5　非线性降维会更好吗？（10 分）

20 分钟。可回看第 6、7、9 课。

PCA 只会投下一个平直的影子。如果数据分布在一张弯曲的面上，Isomap 和 LLE 能把它摊平。图好看并不说明问题，所以要用两个数来评判。一个是精度。另一个是**可信度**：图上的近邻，在原来的 30 维中也离得近吗？全都如此，可信度为 1；随手乱撒的点约为 0.5。如果真把一张曲面摊平了，可信度会接近 1。

补全 `model_map`，用课程里现成的模型来降维。`model.fit_transform(train, labels)` 学出一张图，并给出 `train` 的坐标；`model.transform(other)` 把新样本放到同一张图上。Isomap 和 LLE 不看标记，但 `labels` 仍要传入，否则任务 6 会报错。

这两种方法都先把每个样本与它的 k 个近邻连起来（这个 k 与分类器的 5 无关）。代码会先试 k = 10；请在 15 到 60 之间再自选一个 k，填入 `MY_NEIGHBOURS`。
"""


# %%
def model_map(model, train, labels, other):
    train, other = standardise(train, other)
    # TODO Learn the map from train and labels || TODO 用 train 和 labels 学出一张图
    Z_train = model.fit_transform(train, labels)
    # TODO Put other on that map, without learning again || TODO 把 other 放到这张图上，不要重新学习
    Z_other = model.transform(other)
    return Z_train, Z_other


if lab.ready(standardise):
    lab.try_out(model_map, given=(PCA(1), old, [0, 1], new), wanted=on_a_line, signs=False)

# TODO A whole number from 15 to 60 || TODO 15 到 60 之间的一个整数
MY_NEIGHBOURS = 30


# %%
def judge(methods):
    points, results = {}, {}
    for name, method in methods.items():
        points[name], _ = method(X_train, y_train, X_train)
        trust = trustworthiness(scaled, points[name], n_neighbors=5)
        results[name] = trust, *cross_validate(method, X_train, y_train)
    display(lab.maps(points, y_train))
    rows = [(name, f"{t:.3f}", f"{a:.1%}", missed) for name, (t, a, missed) in results.items()]
    lab.table(tr("Map|Trustworthiness|Accuracy|Missed", "方法|可信度|精度|漏诊数"), rows)
    return results


def curved(k):
    return {
        f"Isomap, k = {k}": partial(model_map, Isomap(n_neighbors=k, bridge=True)),
        f"LLE, k = {k}": partial(model_map, LLE(n_neighbors=k, bridge=True)),
    }


if lab.ready(score, pca_map, model_map):
    judged = judge({"PCA": pca_map} | curved(10))
    if isinstance(MY_NEIGHBOURS, int):
        judged |= judge(curved(MY_NEIGHBOURS))
    else:
        print(tr("Now set MY_NEIGHBOURS, above.", "请在上面填写 MY_NEIGHBOURS。"))

# %% [markdown] tags=["en", "questions"]
r"""
**5a.** By these two numbers, does Isomap or LLE clearly beat PCA? Is that evidence of a curved sheet to unroll?

**5b.** What changed with your own number of neighbours? Which method depends on it more?
"""

# %% [markdown] tags=["zh", "questions"]
r"""
**5a.** 从这两个数看，Isomap 或 LLE 明显胜过 PCA 了吗？能不能据此说，数据分布在一张可以摊平的曲面上？

**5b.** 换成你自选的近邻数之后，结果有什么变化？哪种方法对它更敏感？
"""

# %% tags=["answer"]
flat, iso, lle, my_iso, my_lle = judged.values()
moves = {"Isomap": abs(my_iso[0] - iso[0]), "LLE": abs(my_lle[0] - lle[0])}
touchy = max(moves, key=moves.get)
lab.say(
    tr(
        f"**5a.** Not clearly. Isomap is close to PCA in trustworthiness ({iso[0]:.3f} against {flat[0]:.3f}), with an accuracy of {iso[1]:.1%} against {flat[1]:.1%}. That is a difference of {abs(iso[1] - flat[1]) * len(y_train):.0f} in {len(y_train)} biopsies, on a single training set. LLE is less trustworthy ({lle[0]:.3f}), and scores {lle[1]:.1%}. Unrolling a real sheet would raise trustworthiness to nearly 1. This looks more like a thick cloud.\n\n"
        f"**5b.** With {MY_NEIGHBOURS} neighbours, Isomap has a trustworthiness of {my_iso[0]:.3f} and an accuracy of {my_iso[1]:.1%}; LLE has {my_lle[0]:.3f} and {my_lle[1]:.1%}. Trustworthiness moved more for {touchy}, by {moves[touchy]:.3f}. A verdict on either method must say how many neighbours it used.",
        f"**5a.** 谈不上明显。Isomap 的可信度与 PCA 接近（{iso[0]:.3f} 对 {flat[0]:.3f}），精度是 {iso[1]:.1%} 对 {flat[1]:.1%}，即 {len(y_train)} 个样本中相差 {abs(iso[1] - flat[1]) * len(y_train):.0f} 个，而且只是一个训练集上的结果。LLE 的可信度更低（{lle[0]:.3f}），精度为 {lle[1]:.1%}。如果真有一张曲面被摊平了，可信度应当接近 1。这份数据更像厚厚的一团。\n\n"
        f"**5b.** 近邻数取 {MY_NEIGHBOURS} 时，Isomap 的可信度为 {my_iso[0]:.3f}，精度为 {my_iso[1]:.1%}；LLE 分别为 {my_lle[0]:.3f} 和 {my_lle[1]:.1%}。{touchy} 的可信度变化更大，达 {moves[touchy]:.3f}。评价这两种方法时，必须说明近邻数。",
    )
)

# %% [markdown] tags=["en", "rubric"]
r"""
| What you can see | Marks | Given |
|----------------------|---|---|
| `model_map` shows ✓, and a second number of neighbours was run | 4 | |
| 5a compares both measures with PCA's, and claims no more than they show | 4 | |
| 5b quotes what changed, for both methods | 2 | |

**Common faults.** Calling `fit_transform` on `other`, which makes a second, unrelated map. Judging by the picture. Declaring a winner on a few biopsies. Assuming that nonlinear must be better.
"""

# %% [markdown] tags=["zh", "rubric"]
r"""
| 评分要点 | 分值 | 得分 |
|----------------------|---|---|
| `model_map` 显示 ✓，并运行了自选的近邻数 | 4 | |
| 5a 就两个指标与 PCA 作了比较，结论没有超出证据 | 4 | |
| 5b 引用了两种方法各自的变化 | 2 | |

**常见错误：** 对 `other` 调用 `fit_transform`，得到另一张毫不相干的图；只看图下结论；只差几个样本就宣布胜负；认定非线性方法必然更好。
"""

# %% [markdown] tags=["en", "task"]
r"""
## Task 6. Learn the distance (10 marks)

*20 minutes. Look back at lesson 8, equation (10.34).*

No map so far has looked at the diagnoses. NCA does. It learns a matrix P, of 30 rows and 2 columns, such that neighbours on the map tend to share a diagnosis. As with PCA's W, the map is the data times P.

The book calls this learning a *distance*. For two samples whose difference is the vector v, the squared distance is vᵀMv, where M = PPᵀ. Complete `learned_distance`. The next cell checks that it equals the ordinary squared distance on the map: the two ideas are one.
"""

# %% [markdown] tags=["zh", "task"]
r"""
## 任务 6　把距离学出来（10 分）

20 分钟。可回看第 8 课的式 (10.34)。

前面的图都没有看过诊断结果，NCA 却要看。它学出一个 30 行 2 列的矩阵 P，使图上的近邻尽量有相同的诊断。和 PCA 的 W 一样，数据乘以 P 就是图上的坐标。

书中把这叫作学习**距离度量**：设两个样本之差为向量 v，则距离的平方是 vᵀMv，其中 M = PPᵀ。请补全 `learned_distance`。随后的单元格会验证，它恰好等于图上普通距离的平方：两种说法是一回事。
"""


# %%
def learned_distance(P, a, b):
    v = a - b
    # TODO P times its transpose || TODO P 乘以它的转置
    M = P @ P.T
    # TODO v times M times v, with @; a NumPy vector needs no .T || TODO 用 @ 计算 v 乘 M 再乘 v；NumPy 的向量不必转置
    return v @ M @ v


lab.try_out(learned_distance, given=([[1, 0], [2, 1], [0, 3]], [2, 3, 1], [1, 2, 0]), wanted=25)

# %%
nca_map = partial(model_map, NCA(2))
if lab.ready(score, pca_map, model_map, learned_distance):
    nca = NCA(2).fit(scaled, y_train)
    a, b = nca.transform(scaled[:2])
    by_metric = learned_distance(nca.components_.T, scaled[0], scaled[1])
    check(tr("The metric is the map", "度量与降维是一回事"), by_metric, np.sum((a - b) ** 2))
    learned = judge({"PCA": pca_map, "NCA": nca_map})

# %% [markdown] tags=["en", "questions"]
r"""
**6a.** Compare NCA with PCA on both numbers. Explain the result by what each method tries to keep.

**6b.** NCA's picture shows the very biopsies whose labels it learned from. Why may it look better than it will work?

**6c.** Before you go on, commit yourself: which map would you give the doctor, and what test accuracy do you expect? A wrong guess costs nothing, so do not change it later.
"""

# %% [markdown] tags=["zh", "questions"]
r"""
**6a.** 就两个指标比较 NCA 与 PCA，并从两种方法各自想保留什么来解释。

**6b.** NCA 的图上画的，正是它学习时见过标记的那些样本。为什么这张图可能比实际效果好看？

**6c.** 往下做之前，先表个态：你会把哪张图交给医生？预计测试精度是多少？猜错不扣分，事后请不要改。
"""

# %% tags=["answer"]
taught = learned["NCA"]
lab.say(
    tr(
        f"**6a.** NCA's accuracy is {taught[1]:.1%} against PCA's {flat[1]:.1%}, and its trustworthiness {taught[0]:.3f} against {flat[0]:.3f}. PCA keeps the spread, whatever causes it. NCA keeps what tells the classes apart, and is free to put unlike biopsies side by side if their diagnosis is the same.\n\n"
        f"**6b.** Its {nca.components_.size} numbers were tuned to part these very dots, accidents included. New patients get no such favour. Only samples that it did not learn from can judge it.\n\n"
        f"**6c.** NCA's, since the map is for diagnosis. I expect about {taught[1]:.0%}.",
        f"**6a.** NCA 的精度是 {taught[1]:.1%}，PCA 是 {flat[1]:.1%}；可信度分别是 {taught[0]:.3f} 和 {flat[0]:.3f}。PCA 保留样本间的差异，不管差异从何而来。NCA 只保留能区分类别的部分，只要诊断相同，原本不像的样本也可以挤在一起。\n\n"
        f"**6b.** P 中的 {nca.components_.size} 个数，正是为了分开这些点而调出来的，连其中的偶然因素也照顾到了。新病人可没有这种待遇。只有它没学过的样本，才能评判它。\n\n"
        f"**6c.** 选 NCA 的图，因为这张图是用来诊断的。预计精度在 {taught[1]:.0%} 左右。",
    )
)

# %% [markdown] tags=["en", "rubric"]
r"""
| What you can see | Marks | Given |
|----------------------|---|---|
| `learned_distance` shows ✓, and agrees with the map | 3 | |
| 6a quotes both measures, and says that NCA uses the labels while PCA keeps variance | 3 | |
| 6b says that the map was fitted to these same labels | 2 | |
| 6c names a map and an accuracy, right or wrong | 2 | |

**Common faults.** PᵀP for PPᵀ. Reading NCA's lower trustworthiness as a bug. Offering its clean picture as the evidence.
"""

# %% [markdown] tags=["zh", "rubric"]
r"""
| 评分要点 | 分值 | 得分 |
|----------------------|---|---|
| `learned_distance` 显示 ✓，且与图上的距离一致 | 3 | |
| 6a 引用了两个指标，并指出 NCA 利用标记，而 PCA 保留方差 | 3 | |
| 6b 指出这张图正是按这些样本的标记拟合出来的 | 2 | |
| 6c 写明了所选的图和预计的精度，对错不论 | 2 | |

**常见错误：** 把 PPᵀ 写成 PᵀP；以为 NCA 可信度较低是程序有错；拿两类分得很开的图当证据。
"""

# %% [markdown] tags=["en", "task"]
r"""
## Task 7. Unseal the test set (13 marks)

*20 minutes. Look back at lesson 9.*

Now every method meets your test set. But one split may be lucky. So the cell repeats the whole experiment on 20 splits, of which yours is the first. Each time it learns everything afresh from that split's training set, the choice of d′ included. This takes up to a minute.

Complete `against`, which compares a method with the baseline **split by split**. Some test sets are hard for every method, and taking differences removes that. A gain of −2% means two percentage points below the baseline, on average.

One row of the results cheats. "NCA, peeking" learns its map from all 569 biopsies, and splits them only afterwards.
"""

# %% [markdown] tags=["zh", "task"]
r"""
## 任务 7　启封测试集（13 分）

20 分钟。可回看第 9 课。

现在让每种方法都到你的测试集上考一次。不过，一次划分可能只是碰巧，所以代码会在 20 次划分上重做整个实验，第一次就是你原来的划分。每一次都只用当次的训练集从头学起，d′ 也重新选。运行最多需要一分钟左右。

补全 `against`，把一种方法与基线**逐次划分**地比较。有的测试集对所有方法都偏难，相减就能抵消这种影响。表中“比基线高”为 −2%，是说平均比基线低 2 个百分点。

结果中有一行是作弊的：“NCA，偷看”先用全部 569 个样本学出一张图，然后才划分。
"""


# %%
def against(mine, baseline):
    # TODO The mean of mine minus baseline || TODO mine 减 baseline 的平均值
    gain = np.mean(mine - baseline)
    # TODO On how many splits mine is higher; a draw does not count || TODO mine 较高的次数，打平不算
    wins = np.sum(mine > baseline)
    # TODO On how many it is lower || TODO mine 较低的次数
    losses = np.sum(mine < baseline)
    return gain, wins, losses


lab.try_out(against, given=([0.9, 0.8, 0.9, 0.7], [0.8, 0.8, 0.7, 0.8]), wanted=(0.05, 2, 1))


# %%
def pca_chosen(train, labels, other):
    return pca_map(train, labels, other, d=by_accuracy(accuracy_by_d(train, labels)))


def peeking(train, labels, other):
    return tuple(seen_all.transform(standardise(X, part)[1]) for part in (train, other))


def on_test_set(method, number):
    train, test, labels, truth = split(number)
    return score(diagnose(method, train, labels, test), truth)


if lab.ready(score, pca_map, by_accuracy, model_map, against):
    seen_all = NCA(2).fit(standardise(X, X)[0], y)  # the cheat || 作弊就在这一行
    methods = {
        tr("Baseline", "基线"): standardised,
        tr("Raw units", "原始单位"): raw,
        tr("PCA, chosen d′", "PCA，按精度选 d′"): pca_chosen,
        tr("PCA, d′ = 2", "PCA，d′ = 2"): pca_map,
        **curved(10),
        "NCA": nca_map,
        tr("NCA, peeking", "NCA，偷看"): peeking,
    }
    tested, misses, rows = {}, {}, []
    for name, method in methods.items():
        tested[name], misses[name] = np.transpose([on_test_set(method, n) for n in range(20)])
        mine = tested[name]
        gain, wins, losses = against(mine, tested[tr("Baseline", "基线")])
        overall = f"{mine.mean():.1%} ± {mine.std():.1%}", f"{misses[name].mean():.1f}"
        rows.append((name, f"{mine[0]:.1%}", *overall, f"{gain:+.1%}", f"{wins} : {losses}"))
    header = tr(
        "Method|My split|Mean ± deviation|Mean missed|Gain on baseline|Wins : losses",
        "方法|我的划分|均值 ± 标准差|平均漏诊数|比基线高|胜 : 负",
    )
    lab.table(header, rows)
    truth = split(0)[3]
    print(tr("Biopsies in a test set:", "每个测试集的样本数："), len(truth))
    print(tr("Malignant among them:", "其中恶性："), truth.sum())
    display(lab.spread(tested))

# %% [markdown] tags=["en", "questions"]
r"""
**7a.** How did your guess in 6c fare on your own split? How much does one biopsy change that accuracy, and how much does it vary between splits?

**7b.** Leave out the row that cheats. Which methods lose to the baseline on nearly every split? Which are too close to it to matter? Use the gain and the wins and losses.

**7c.** How much does peeking add to NCA? Say exactly what leaked, and why no real patient could benefit.
"""

# %% [markdown] tags=["zh", "questions"]
r"""
**7a.** 在你自己的划分上，6c 的预测准不准？多判错一个样本，精度会变多少？不同划分之间又相差多少？

**7b.** 除去作弊的那一行，哪些方法几乎每次都输给基线？哪些与基线相差无几？请用“比基线高”和胜负次数来说明。

**7c.** 偷看让 NCA 的精度高了多少？泄露的究竟是什么？为什么真正的病人得不到这份好处？
"""

# %% tags=["answer"]
full, unscaled, chosen, shadow, unrolled, patched, honest, cheat = tested.values()
_, nca_wins, nca_losses = against(honest, full)
lost = [against(scores, full)[2] for scores in (unscaled, shadow, patched)]
points = {name: 100 * against(scores, full)[0] for name, scores in tested.items()}
_, by_raw, by_chosen, by_shadow, by_isomap, by_lle, by_nca, _ = points.values()
lab.say(
    tr(
        f"**7a.** I expected {taught[1]:.0%} of NCA, and got {honest[0]:.1%}. One biopsy is worth {100 / len(truth):.1f} points, and the splits range from {honest.min():.1%} to {honest.max():.1%}. So one split cannot rank methods that are a point apart.\n\n"
        f"**7b.** Of {len(full)} splits, raw units lose {lost[0]}, two-dimensional PCA {lost[1]} and LLE {lost[2]}, with gains of {by_raw:+.1f}, {by_shadow:+.1f} and {by_lle:+.1f} points. Isomap is also behind ({by_isomap:+.1f}). PCA with a chosen d′ gives up little ({by_chosen:+.1f}), but needs more than a flat picture. NCA is too close to the baseline to matter ({by_nca:+.1f}; wins to losses {nca_wins} : {nca_losses}).\n\n"
        f"**7c.** It adds {100 * (cheat - honest).mean():.1f} points. The test biopsies' *labels* helped to shape P, so each was drawn towards its own class before it was diagnosed. A real patient's label is the very thing that we do not have.",
        f"**7a.** 我预计 NCA 的精度为 {taught[1]:.0%}，实际是 {honest[0]:.1%}。一个样本就值 {100 / len(truth):.1f} 个百分点，各次划分的精度从 {honest.min():.1%} 到 {honest.max():.1%} 不等。所以只差一个百分点的方法，单凭一次划分排不出名次。\n\n"
        f"**7b.** {len(full)} 次划分中，原始单位输了 {lost[0]} 次，二维 PCA 输了 {lost[1]} 次，LLE 输了 {lost[2]} 次，与基线之差分别是 {by_raw:+.1f}、{by_shadow:+.1f} 和 {by_lle:+.1f} 个百分点。Isomap 也落后（{by_isomap:+.1f}）。按精度选 d′ 的 PCA 损失不大（{by_chosen:+.1f}），但二维图画不下。NCA 与基线相差无几（{by_nca:+.1f}，{nca_wins} 胜 {nca_losses} 负）。\n\n"
        f"**7c.** 高了 {100 * (cheat - honest).mean():.1f} 个百分点。测试样本的**标记**参与了 P 的学习，还没诊断，它们就已被拉向各自的类别。而真正的病人，我们缺的恰恰就是她的标记。",
    )
)

# %% [markdown] tags=["en", "rubric"]
r"""
| What you can see | Marks | Given |
|----------------------|---|---|
| `against` shows ✓, and the table and picture are there | 3 | |
| 7a sets the guess beside the result, one biopsy's worth and the spread | 3 | |
| 7b tells steady losses from near draws, citing gains and wins and losses | 4 | |
| 7c gives the difference, and says that the test labels shaped the map | 3 | |

**Common faults.** Ranking by "My split" alone. Calling a gain of a few tenths of a point a win. Treating the splits as independent experiments, when they share their biopsies. Using the test set in tasks 1 to 6: give 7a no marks.
"""

# %% [markdown] tags=["zh", "rubric"]
r"""
| 评分要点 | 分值 | 得分 |
|----------------------|---|---|
| `against` 显示 ✓，表和图齐全 | 3 | |
| 7a 对照了预测与结果，给出一个样本的分量和各次划分的波动 | 3 | |
| 7b 引用差值和胜负次数，分清了“总是输”与“差不多” | 4 | |
| 7c 给出差值，并指出测试样本的标记参与了降维 | 3 | |

**常见错误：** 只按“我的划分”一列排名；高出零点几个百分点就说胜出；把各次划分当成相互独立的实验，其实它们用的是同一批样本。若在任务 1 至 6 中动用了测试集，7a 不给分。
"""

# %% [markdown] tags=["en", "task"]
r"""
## Task 8. Answer the doctor (10 marks)

*15 minutes. No code.*
"""

# %% [markdown] tags=["zh", "task"]
r"""
## 任务 8　给医生一个答复（10 分）

15 分钟。不用写代码。
"""

# %% [markdown] tags=["en", "questions"]
r"""
In at most 200 words, for a doctor who has not read this chapter: can a map of two dimensions diagnose as well as all 30 numbers? Give your recommendation, the evidence with its spread, what the map gives up, how many cancers it misses, and two things that this experiment does **not** show.
"""

# %% [markdown] tags=["zh", "questions"]
r"""
写一段不超过 350 字的话，给没学过本章的医生看：二维图能不能和全部 30 个数一样准？要写明你的建议、证据及其波动范围、这张图牺牲了什么、会漏诊多少，以及本实验**不能**说明的两件事。
"""

# %% tags=["answer"]
missed_by_all = next(iter(misses.values())).mean()
lab.say(
    tr(
        f"**Yes, about as well, if the map is learned from past diagnoses.** I recommend the one made by NCA. In {len(full)} trials on patients whom it had not seen, it was right {honest.mean():.1%} of the time (from {honest.min():.1%} to {honest.max():.1%}), against {full.mean():.1%} with all {len(names)} numbers. The usual map, PCA, reached {shadow.mean():.1%}, and neither curved map matched NCA.\n\n"
        f"There is a price. Neighbours on this map tend to share a diagnosis, but are less alike in other ways than on PCA's. Every measurement must still be taken. And it missed {misses['NCA'].mean():.1f} of {truth.sum()} cancers on average, against {missed_by_all:.1f} with all the numbers. It may support your judgement, but cannot rule cancer out.\n\n"
        f"All the trials reuse the same {len(X)} biopsies, from one source, so they do not show how it would do in your hospital. I also counted a missed cancer and a false alarm as equally bad, so I have not shown that this is the safest method.",
        f"**能，准确程度差不多，前提是这张图要根据以往的诊断结果来学。** 我建议用 NCA 的图。在 {len(full)} 次试验中，它对没见过的病人平均判对 {honest.mean():.1%}（最低 {honest.min():.1%}，最高 {honest.max():.1%}），而用全部 {len(names)} 个数是 {full.mean():.1%}。常用的 PCA 图只有 {shadow.mean():.1%}，两种非线性的图也都不如 NCA。\n\n"
        f"代价是：图上相邻的病人诊断多半相同，但在其他方面不如 PCA 图上的那么相像；所有指标仍然都要测。而且每 {truth.sum()} 例恶性中，它平均漏诊 {misses['NCA'].mean():.1f} 例（用全部指标是 {missed_by_all:.1f} 例）。它可以供您参考，但不能用来排除癌症。\n\n"
        f"各次试验反复使用同一来源的 {len(X)} 个样本，不能说明它在贵院效果如何。另外，我把漏诊和误报看得一样重，所以也不能说明这是最安全的方法。",
    )
)

# %% [markdown] tags=["en", "rubric"]
r"""
| What you can see | Marks | Given |
|----------------------|---|---|
| A plain answer and a recommendation that follow from the student's own table | 3 | |
| The map's accuracy beside the baseline's, with a spread | 2 | |
| What the map gives up, and how many cancers it misses | 3 | |
| Two real limits, such as one source of data, overlapping splits, one classifier, or equal costs for both errors | 2 | |

**Expect** NCA's map to be level with the baseline, two-dimensional PCA a few points behind, and Isomap usually between them. Another recommendation earns full marks if it is argued from the numbers, such as PCA's map because its axes can be explained.

**Common faults.** Quoting the peeking row, or the best split. "NCA is the best method", with no "on these data". Declaring the map ready for the clinic.
"""

# %% [markdown] tags=["zh", "rubric"]
r"""
| 评分要点 | 分值 | 得分 |
|----------------------|---|---|
| 回答明确，建议与本人的结果表相符 | 3 | |
| 把所选图的精度与基线对照，并给出波动范围 | 2 | |
| 说明这张图牺牲了什么，会漏诊多少 | 3 | |
| 两条切实的局限，如数据来源单一、各次划分相互重叠、只试了一种分类器、两类错误代价等同 | 2 | |

**预期结果：** NCA 的图与基线持平，二维 PCA 落后几个百分点，Isomap 通常介于两者之间。只要有数据支持，别的建议同样可得满分，例如因为主轴便于解释而选 PCA 的图。

**常见错误：** 引用“偷看”那一行或最好的一次划分；说“NCA 是最好的方法”，却不限定“在这份数据上”；宣称可以直接用于临床。
"""
