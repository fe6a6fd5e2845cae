"""The quiet sounds of the tables, made on the spot with Web Audio."""

from collections.abc import Iterable
from random import uniform
from typing import Any

import js
from pyodide.ffi import to_js

from casino.browser.tones import Tone

FADE = 0.015  # Seconds. A sound that is cut dead clicks.


class Speaker:
    def __init__(self, audio: Any = None) -> None:
        self._audio = audio
        self._noise: Any = None
        self._playing: Any = None

    def wake(self) -> Any:
        """The audio context, if the browser has one. Safari starts it only within a tap or key."""
        if not self._audio and hasattr(js, "AudioContext"):
            self._audio = js.AudioContext.new()
        if self._audio and self._audio.state != "running":  # On iOS a call interrupts it.
            self._audio.resume().catch(lambda _: None)
        return self._audio

    def play(self, tones: Iterable[Tone]) -> None:
        if not (audio := self.wake()):
            return
        self.hush()
        self._playing, now = audio.createGain(), audio.currentTime
        self._playing.connect(audio.destination)
        for tone in tones:
            at, fade = now + tone.delay, audio.createGain()
            fade.gain.value = 0
            fade.gain.setValueAtTime(tone.loudness, at)
            fade.gain.exponentialRampToValueAtTime(0.001, at + tone.seconds)
            source = self._burst(tone, fade) if tone.ring else self._bell(tone, fade)
            fade.connect(self._playing)
            source.start(at)
            source.stop(at + tone.seconds)

    def hush(self) -> None:
        """What has been skipped must not be heard afterwards."""
        if self._playing:
            self._playing.gain.setTargetAtTime(0, self._audio.currentTime, FADE)
            self._playing = None

    def _bell(self, tone: Tone, into: Any) -> Any:
        source = self._audio.createOscillator()
        source.type, source.frequency.value = "triangle", tone.pitch
        source.connect(into)
        return source

    def _burst(self, tone: Tone, into: Any) -> Any:
        if not self._noise:
            self._noise = self._audio.createBuffer(1, 4800, 24_000)
            self._noise.getChannelData(0).set(to_js([uniform(-1, 1) for _ in range(4800)]))
        source, band = self._audio.createBufferSource(), self._audio.createBiquadFilter()
        source.buffer, source.loop = self._noise, True
        band.type, band.frequency.value, band.Q.value = "bandpass", tone.pitch, tone.ring
        source.connect(band).connect(into)
        return source
