"""The server's side of the socket between a page and its kernel."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class PromptConnection(ZMQChannelsWebsocketConnection):
    """By default, TCP holds a small message back until the one before it has been acknowledged.

    Every answer follows a "busy" message, so a slider or a cell would wait up to 40 ms for nothing.
    """

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()
