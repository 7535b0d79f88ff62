"""Is this machine ready for class? Each check raises if it is not."""

import sys
from collections.abc import Callable
from importlib.metadata import version
from subprocess import DEVNULL
from textwrap import indent
from typing import NamedTuple

from zhou_ch10.language import Text, tr
from zhou_ch10_app.commands import install_command, module_command, start_script

WIDGETS = "@jupyter-widgets/jupyterlab-manager"


class Check(NamedTuple):
    name: Text
    run: Callable[[], str]  # gives what it found
    remedy: Callable[[], str]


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

    config = get_page_config(jupyter_path("labextensions"), f"{get_app_dir()}/settings")
    if WIDGETS not in [extension["name"] for extension in config["federated_extensions"]]:
        raise RuntimeError(tr(f"{WIDGETS} is not installed", f"没有安装 {WIDGETS}"))
    if WIDGETS in config["disabledExtensions"]:
        raise RuntimeError(tr(f"{WIDGETS} is disabled", f"{WIDGETS} 已被禁用"))
    return f"jupyterlab_widgets {version('jupyterlab_widgets')}"


def font() -> str:
    from zhou_ch10.explorers.frame.style import chinese_font

    if not (name := chinese_font()):
        raise RuntimeError(
            tr("none found, so figures will be in English", "没有找到，图中文字将改用英文")
        )
    return name


def drawing() -> str:
    from zhou_ch10.study.sources import module_of

    explorer = module_of("03_mds").CityMap()
    before, after = explorer.picture(), explorer.picture(error=10)
    if before.tobytes() == after.tobytes():
        raise RuntimeError(tr("the picture did not change", "图没有变化"))
    return "{} × {}".format(*after.size)


def reinstall(*packages: str) -> str:
    if start_script():
        return tr(
            f"Delete the folder {sys.prefix}, and start again.",
            f"请删除文件夹 {sys.prefix}，再重新启动。",
        )
    how = install_command("--force-reinstall", *packages)
    return tr(f"Run:\n    {how}", f"请运行：\n    {how}")


def mend_kernel() -> str:
    how = module_command("ipykernel", "install", "--sys-prefix")
    listing = module_command("jupyter_client.kernelspecapp", "list")
    words = tr(
        f"Run:\n    {how}\nIf this still shows a python3 from elsewhere, delete that folder:",
        f"请运行：\n    {how}\n如果下面的命令列出的 python3 仍在别处，请删除那个文件夹：",
    )
    return f"{words}\n    {listing}"


def mend_widget_extension() -> str:
    how = module_command("jupyterlab.labextensions", "enable", WIDGETS)
    return tr(
        f"If it is disabled, run:\n    {how}\nIf it is not installed: ",
        f"如果是被禁用了，请运行：\n    {how}\n如果是没有安装：",
    ) + reinstall("jupyterlab_widgets")


def mend_font() -> str:
    return tr(
        "Only the Chinese edition needs it. Install Noto Sans CJK: its package is "
        "font-ttf-noto-cjk in conda-forge, and fonts-noto-cjk in Debian and Ubuntu.",
        "请安装思源黑体（Noto Sans CJK）。它的软件包在 conda-forge 中叫 font-ttf-noto-cjk，"
        "在 Debian、Ubuntu 中叫 fonts-noto-cjk。",
    )


CHECKS = [
    Check(Text("Kernel", "内核"), kernel, mend_kernel),
    Check(Text("Widget extension", "控件扩展"), widget_extension, mend_widget_extension),
    Check(Text("Chinese font", "中文字体"), font, mend_font),
    Check(Text("Drawing", "绘图"), drawing, lambda: reinstall("matplotlib", "scikit-learn")),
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
            print(indent(check.remedy(), "    "), flush=True)
    return ready
