"""Quiet card and chip sounds, made on the spot with Web Audio."""

from random import uniform
from typing import Any

import js
from pyodide.ffi import to_js

# Each sound is a few bursts of filtered noise: when, for how long, its pitch, ring and loudness.
SOUNDS: dict[str, list[tuple[float, ...]]] = {
    "card": [(0.0, 0.09, 2400, 0.8, 0.12)],
    "chip": [(0.0, 0.03, 3600, 14, 0.7), (0.05, 0.04, 4300, 14, 0.5)],
    "win": [(0.06 * n, 0.05, 3000 + 450 * n, 16, 0.7) for n in range(5)],
}


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None
        self._noise: Any = None

    def play(self, sound: str) -> None:
        if not hasattr(js, "AudioContext"):
            return
        audio = self._audio or self._start()
        if audio.state != "running":  # Suspended, or on iOS "interrupted" by a call.
            audio.resume().catch(lambda _: None)
        for delay, seconds, pitch, ring, loudness in SOUNDS[sound]:
            at = audio.currentTime + delay
            source, band, fade = (
                audio.createBufferSource(),
                audio.createBiquadFilter(),
                audio.createGain(),
            )
            source.buffer = self._noise
            band.type, band.frequency.value, band.Q.value = "bandpass", pitch, ring
            fade.gain.setValueAtTime(loudness, at)
            fade.gain.exponentialRampToValueAtTime(0.001, at + seconds)
            source.connect(band).connect(fade).connect(audio.destination)
            source.start(at, 0, seconds)

    def _start(self) -> Any:
        self._audio = js.AudioContext.new()
        self._noise = self._audio.createBuffer(1, 2400, 24_000)
        self._noise.getChannelData(0).set(to_js([uniform(-1, 1) for _ in range(2400)]))
        return self._audio
