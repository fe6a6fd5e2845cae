"""The quiet sounds of the tables, made on the spot with Web Audio."""

from random import uniform
from typing import Any, NamedTuple

import js
from pyodide.ffi import to_js

from casino.widgets.view import Sound


class Burst(NamedTuple):
    """A moment of filtered noise. The higher its `ring`, the more it is a note and not a hiss."""

    delay: float
    seconds: float
    pitch: float
    ring: float
    loudness: float


SOUNDS: dict[Sound, list[Burst]] = {
    "card": [Burst(0.0, 0.09, 2400, 0.8, 0.12)],
    "chip": [Burst(0.0, 0.03, 3600, 14, 0.7), Burst(0.05, 0.04, 4300, 14, 0.5)],
    "win": [Burst(0.06 * n, 0.05, 3000 + 450 * n, 16, 0.7) for n in range(5)],
    # Two dice, in bounces that come ever sooner and softer.
    "dice": [
        Burst(lag + 0.7 * (1 - 0.65**n), 0.04, pitch + 90 * n, 7, 0.8 * 0.8**n)
        for lag, pitch in ((0.0, 1500), (0.05, 1900))
        for n in range(6)
    ],
    # The ball hums round its track, and then clatters over the frets as it slows.
    "wheel": [
        *(Burst(0.2 * n, 0.7, 1100 - 60 * n, 3, 0.14) for n in range(7)),
        *(Burst(1.4 + 0.06 * n + 0.012 * n * n, 0.03, 2900, 12, 0.6 - 0.05 * n) for n in range(7)),
    ],
    # A ratchet, and a thud as each reel stops.
    "reels": [
        *(Burst(0.07 * n, 0.02, 1800, 6, 0.25) for n in range(17)),
        *(Burst(0.7 + 0.26 * n, 0.12, 260, 3, 1.2) for n in range(3)),
    ],
    # A hollow knock for each ball.
    "balls": [Burst(0.1 + 0.12 * n, 0.06, 800 + 130 * (n % 3), 12, 0.9) for n in range(20)],
}


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None
        self._noise: Any = None
        self._playing: Any = None

    def play(self, sound: Sound) -> None:
        if not hasattr(js, "AudioContext"):
            return
        audio = self._audio or self._start()
        if audio.state != "running":  # Suspended, or on iOS "interrupted" by a call.
            audio.resume().catch(lambda _: None)
        if self._playing:  # A spin that was hurried must not be heard after its result.
            self._playing.disconnect()
        self._playing = audio.createGain()
        self._playing.connect(audio.destination)
        for delay, seconds, pitch, ring, loudness in SOUNDS[sound]:
            at = audio.currentTime + delay
            source, band, fade = (
                audio.createBufferSource(),
                audio.createBiquadFilter(),
                audio.createGain(),
            )
            source.buffer, source.loop = self._noise, True
            band.type, band.frequency.value, band.Q.value = "bandpass", pitch, ring
            fade.gain.setValueAtTime(loudness, at)
            fade.gain.exponentialRampToValueAtTime(0.001, at + seconds)
            source.connect(band).connect(fade).connect(self._playing)
            source.start(at, 0, seconds)

    def _start(self) -> Any:
        self._audio = js.AudioContext.new()
        self._noise = self._audio.createBuffer(1, 2400, 24_000)
        self._noise.getChannelData(0).set(to_js([uniform(-1, 1) for _ in range(2400)]))
        return self._audio
