"""Runs a program on a pseudo-terminal, and types the next answer at each prompt.

Usage: python3 terminal.py TYPED_AHEAD ANSWER,ANSWER,... PROGRAM ARGUMENT...
"""
import os
import pty
import sys

PROMPT = b"Type yes to make this call: "

typed_ahead, answers, program = sys.argv[1], sys.argv[2].split(","), sys.argv[3:]
pid, terminal = pty.fork()
if pid == 0:
    os.execv(program[0], program)

os.write(terminal, typed_ahead.encode())
shown, answered = b"", 0
while True:
    try:
        output = os.read(terminal, 4096)
    except OSError:  # Linux reports a closed terminal as an error.
        break
    if not output:
        break
    shown += output
    if shown.count(PROMPT) > answered:
        os.write(terminal, (answers[answered] if answered < len(answers) else "no").encode() + b"\n")
        answered += 1

sys.stdout.buffer.write(shown)
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
