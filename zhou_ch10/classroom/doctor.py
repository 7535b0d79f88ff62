"""Is this machine ready for class? Each check raises if it is not."""

from collections.abc import Callable
from importlib.metadata import version
from subprocess import DEVNULL
from textwrap import indent
from typing import NamedTuple

from zhou_ch10.language import Text, tr


class Check(NamedTuple):
    name: Text
    run: Callable[[], str]  # gives what it found
    remedy: Text


def kernel() -> str:
    """Start the kernel that the lessons ask for, which need not be this Python."""
    from jupyter_client.manager import run_kernel

    with run_kernel(kernel_name="python3", stderr=DEVNULL) as client:
        reply = client.execute_interactive(  # type: ignore[attr-defined]
            "import sys, ipywidgets, zhou_ch10.explorers.frame",
            user_expressions={"python": "sys.executable"},
            output_hook=lambda message: None,
            timeout=120,
        )["content"]
    if reply["status"] != "ok":
        raise RuntimeError(f"{reply['ename']}: {reply['evalue']}")
    return reply["user_expressions"]["python"]["data"]["text/plain"]


def widget_extension() -> str:
    from jupyter_core.paths import jupyter_path
    from jupyterlab.commands import get_app_dir
    from jupyterlab_server.config import get_page_config

    name = "@jupyter-widgets/jupyterlab-manager"
    config = get_page_config(jupyter_path("labextensions"), f"{get_app_dir()}/settings")
    if name not in [extension["name"] for extension in config["federated_extensions"]]:
        raise RuntimeError(tr(f"{name} is not installed", f"没有安装 {name}"))
    if name in config["disabledExtensions"]:
        raise RuntimeError(tr(f"{name} is disabled", f"{name} 已被禁用"))
    return f"jupyterlab_widgets {version('jupyterlab_widgets')}"


def font() -> str:
    from zhou_ch10.explorers.frame.style import chinese_font

    if not (name := chinese_font()):
        raise RuntimeError(
            tr("none found, so figures will be in English", "没有找到，图中文字将改用英文")
        )
    return name


def drawing() -> str:
    from zhou_ch10.explorers.mds import CityMap

    explorer = CityMap()
    before, after = explorer.picture(), explorer.picture(error=10)
    if before.tobytes() == after.tobytes():
        raise RuntimeError(tr("the picture did not change", "图没有变化"))
    return "{} × {}".format(*after.size)


CHECKS = [
    Check(
        Text("Kernel", "内核"),
        kernel,
        Text(
            "In this environment run: python -m ipykernel install --sys-prefix\n"
            "If `jupyter kernelspec list` still shows a python3 from elsewhere, remove that one.",
            "在当前环境中运行：python -m ipykernel install --sys-prefix\n"
            "如果 `jupyter kernelspec list` 列出的 python3 仍在别处，请把它移除。",
        ),
    ),
    Check(
        Text("Widget extension", "控件扩展"),
        widget_extension,
        Text(
            "Reinstall the package jupyterlab_widgets, then run:\n"
            "jupyter labextension enable @jupyter-widgets/jupyterlab-manager",
            "重新安装 jupyterlab_widgets 包，再运行：\n"
            "jupyter labextension enable @jupyter-widgets/jupyterlab-manager",
        ),
    ),
    Check(
        Text("Chinese font", "中文字体"),
        font,
        Text(
            "Only the Chinese edition needs it. Install Noto Sans CJK, for example with\n"
            "sudo apt install fonts-noto-cjk, or conda install -c conda-forge font-ttf-noto-cjk",
            "请安装思源黑体（Noto Sans CJK），例如运行\n"
            "sudo apt install fonts-noto-cjk 或 conda install -c conda-forge font-ttf-noto-cjk",
        ),
    ),
    Check(
        Text("Drawing", "绘图"),
        drawing,
        Text(
            "Reinstall matplotlib, pillow and scikit-learn.\n"
            "If you used start.py, delete the folder .venv and start again.",
            "请重新安装 matplotlib、pillow 和 scikit-learn。\n"
            "如果你用的是 start.py，删掉 .venv 文件夹再启动一次即可。",
        ),
    ),
]


def examine() -> bool:
    """Print each check's result, and say whether all passed."""
    ready = True
    for check in CHECKS:
        try:
            print(f"[{tr('ok', '正常')}] {check.name}: {check.run()}", flush=True)
        except Exception as error:  # whatever broke, the other checks still have their say
            ready = False
            print(f"[{tr('FAILED', '异常')}] {check.name}: {str(error) or repr(error)}")
            print(indent(str(check.remedy), "    "), flush=True)
    return ready
