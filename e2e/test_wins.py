"""A win's show and its sound, in motion."""

import json

import pytest
from playwright.sync_api import expect

from casino.browser.tones import TONES

SEVENS = "#/slots?cards=" + ",".join(["7"] * 15) + "&bet=1"
STILL = "document.getAnimations().length === 0"

# For the page's own Python.
PERFORM = """
import js
from pyodide.ffi import create_proxy
from casino.browser.sound import Speaker
from casino.browser.tones import tones_of

def perform(audio, sound, pace, hushed):
    speaker = Speaker(audio)
    speaker.play(tones_of(sound, pace, cards=12))
    if hushed:
        speaker.hush()

js.window.perform = create_proxy(perform)
"""
# Each sound's loudest sample.
PEAKS = """async sounds => {
    const peaks = [];
    for (const [sound, pace, hushed] of JSON.parse(sounds)) {
        const audio = new OfflineAudioContext(1, 5 * 24000, 24000);
        perform(audio, sound, pace, hushed);
        const samples = (await audio.startRendering()).getChannelData(0);
        peaks.push(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
    }
    return peaks;
}"""


@pytest.mark.motion
def test_any_input_skips_a_fanfare_and_plays_nothing(tab):
    page, fanfare = tab.go(SEVENS).page, tab.page.locator("#fanfare")
    page.add_style_tag(content=".table { --pace: 0.05 } #fanfare { --pace: 500 }")
    spin = tab.button("Spin").bounding_box()
    skips = (
        lambda: page.keyboard.press("Enter"),
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.click(spin["x"] + 9, spin["y"] + 9),
    )
    for wins, skip in enumerate(skips, 1):
        page.keyboard.press("Enter")
        expect(fanfare).to_be_attached()
        skip()
        assert tab.ready().balance == 10_000 + 9_900 * wins
        expect(fanfare).not_to_be_attached()
    expect(page.locator(".win-jackpot")).to_contain_text("three sevens")
    page.keyboard.press("?")
    assert page.evaluate(STILL)


def test_no_sound_is_silent_or_clips_and_a_skipped_one_stops(tab):
    sounds = [(sound, 0.45, False) for sound in TONES]  # Fast, so that most tones overlap.
    asked = json.dumps([*sounds, ("jackpot", 1, True)])
    tab.go("#/war").page.add_script_tag(content=PERFORM, type="py")
    *peaks, hushed = tab.wait_for("() => 'perform' in window").page.evaluate(PEAKS, asked)
    assert [s for s, peak in zip(sounds, peaks, strict=True) if not 0.03 < peak < 0.9] == []
    assert hushed < 0.001
