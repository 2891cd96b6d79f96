"""Two network namespaces whose only link is this process, which delays and drops their packets."""

import ctypes
import fcntl
import os
import select
import struct
import subprocess
import threading
import time
from collections import deque
from random import Random

TUN = "/dev/net/tun"
CLONE_NEWNET, TUNSETIFF, IFF_TUN, IFF_NO_PI = 0x40000000, 0x400454CA, 0x1, 0x1000


class Wire:
    def __init__(self, round_trip, loss):
        self.round_trip, self.loss = round_trip, loss
        self.bytes_sent = [0, 0]  # by each end, with all headers
        self._ends = []

    def enter_next_end(self):
        """Move to a new namespace. Processes started from now on are in it."""
        assert ctypes.CDLL(None).unshare(CLONE_NEWNET) == 0
        self._ends.append(end := os.open(TUN, os.O_RDWR))
        fcntl.ioctl(end, TUNSETIFF, struct.pack("16sH", b"wire", IFF_TUN | IFF_NO_PI))
        commands = f"address add 10.0.0.{len(self._ends)}/24 dev wire\nlink set wire up\nlink set lo up"
        subprocess.run(["ip", "-batch", "-"], input=commands, text=True, check=True)
        if len(self._ends) == 2:
            threading.Thread(target=self._carry, daemon=True).start()

    def _carry(self):
        chance, on_the_way = Random(0), deque()
        while True:
            wait = max(0, on_the_way[0][0] - time.monotonic()) if on_the_way else None
            for end in select.select(self._ends, [], [], wait)[0]:
                side, packet = self._ends.index(end), os.read(end, 2048)
                self.bytes_sent[side] += len(packet)
                if chance.random() >= self.loss:
                    on_the_way.append((time.monotonic() + self.round_trip / 2, self._ends[1 - side], packet))
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                os.write(*on_the_way.popleft()[1:])
