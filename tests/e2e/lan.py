"""Machines joined by cables and to nothing else, as network namespaces."""

import subprocess
from collections.abc import Iterator

import pytest

from support import BIN, PATIENCE, Bot, Programs, Server, tool, wait_for


class Machine:
    """Unpacks into the command that runs a program there."""

    def __init__(self, programs: Programs) -> None:
        if subprocess.run([tool("unshare"), "--net", tool("ip"), "link", "add", "type", "veth"],
                          capture_output=True, check=False).returncode != 0:
            pytest.skip("network namespaces with a veth pair cannot be made here")
        holder = programs.start(tool("unshare"), "--net", "sh", "-c", "echo up; exec sleep 3600")
        wait_for(lambda: holder.stdout, "the namespace")
        self._pid: int = holder.popen.pid
        self.ip("link set lo up")
        # Checking for duplicates makes a link-local address appear a second or two after its cable,
        # and Chromium drops its downloads whenever an address appears.
        self.run("sysctl", "-eqw", "net.ipv6.conf.all.accept_dad=0",
                 "net.ipv6.conf.default.accept_dad=0")

    def __iter__(self) -> Iterator[str]:
        return iter((tool("nsenter"), f"--net=/proc/{self._pid}/ns/net"))

    def run(self, program: str, *args: str, stdin: str = "") -> str:
        return subprocess.run([*self, tool(program), *args], input=stdin, text=True, check=True,
                              stdout=subprocess.PIPE, timeout=PATIENCE).stdout

    def ip(self, *commands: str) -> None:
        self.run("ip", "-batch", "-", stdin="\n".join(commands))

    def cable(self, name: str, other: "Machine", other_name: str) -> None:
        self.ip(f"link add {name} up type veth peer name {other_name} netns {other._pid}")
        other.ip(f"link set {other_name} up")
        for machine, end in ((self, name), (other, other_name)):
            wait_for(lambda: "state UP" in machine.run("ip", "link", "show", end), "the cable")


class Lan:
    """Two machines. `lan[n]` is the one at `ADDRESSES[n]`."""

    ADDRESSES = ("192.168.7.1", "192.168.7.2")

    def __init__(self, programs):
        self._programs = programs
        self._machines = [Machine(programs) for _ in self.ADDRESSES]
        self[0].cable("lan", self[1], "lan")
        for machine, address in enumerate(self.ADDRESSES):
            self.ip(machine, f"address add {address}/24 broadcast + dev lan")

    def __getitem__(self, machine):
        return self._machines[machine]

    def ip(self, machine, words):
        self[machine].ip(words)

    def server(self, *args):
        """On the first machine."""
        return self._programs.start(*self[0], BIN / "pacman-server", "--bind", self.ADDRESSES[0],
                                    *args, kind=Server).wait_until_listening()

    def bot(self, server, *args):
        """On the second machine."""
        return self._programs.start(*self[1], BIN / "pacman-bot", "--connect", server.address,
                                    "--high-scores", "--json", *args, kind=Bot)
