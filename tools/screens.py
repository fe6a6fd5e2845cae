"""Every screen and how to get to it, for the screenshots and the layout and accessibility tests."""

from functools import partial
from random import Random

from casino.app.grading import price_of
from casino.app.runner import Runner
from casino.contracts.exam import Consequence, Error, Paper, Report
from casino.games.catalogue import TableSetup, coach_at
from casino.house.books import Books, Visit
from casino.house.history import Grade
from casino.house.house import House
from tools.answers import preset_odds
from tools.tab import Tab

_MID_HAND = (
    "#/craps?cards=4,4&bankroll=1000&memory=point:4&riding=10 on pass, 30 on pass-odds, "
    "10 on come, 10 on come-6, 50 on come-odds-6, 10 on dont-come-9, 12 on place-8, "
    "20 on buy-10, 5 on hard-8, 5 on field"
).replace(" ", "+")

_HANDS = (
    "#/vegas?bankroll=500&bet=10,+50+on+hand-2,+25+on+hand-3"
    "&cards=8h,9h,7d,Tc,8d,9d,7s,6s,8c,8s,8h,2d"
)
_SIDE_BETS = "#/vegas?cards=8h,Tc,8d,8s,Td,Kh&bet=10,5+on+21%2B3,5+on+pairs"

# A route, then buttons to press by the start of their names. A lone digit is a key.
SCREENS = {
    "lobby": ["#/"],
    "blackjack-hint": ["#/six-deck", "Hint"],
    "blackjack-odds": ["#/six-deck", "You gain"],
    "help": ["#/six-deck", "Help"],
    "blackjack-empty": ["#/classic"],
    "insurance": ["#/tour/even-money", "Deal", "Hint"],
    "split": ["#/classic?cards=8h,Tc,8d,7s,8c,Td,8s,9h,3c,Kd,2h", "Deal", *["Split"] * 3, "Hit"],
    "blackjack-paid": ["#/tour/seven-cards", "Deal", *["Hit"] * 5],
    "side-bets": [_SIDE_BETS],
    "side-bets-split": [_SIDE_BETS, "Deal", "Split", "Hint"],
    "side-bets-paid": [_SIDE_BETS, "Deal", "Stand"],
    "circles": ["#/vegas", "Bet on hand 2", "Bet on hand 3", "Side bets"],
    "three-hands": [_HANDS, "Deal", "Hint"],
    "three-hands-split": [_HANDS, "Deal", "Split", "Split", "Stand", "Hint"],
    "rules": ["#/custom"],
    "rules-typical": ["#/custom", "European"],
    "good-rules": ["#/vegas", "House keeps"],
    "poker-hint": ["#/house-poker?cards=Th,Jh,Qh,Qs,4c", "Deal", "2", "3", "4", "Hint"],
    "poker-paid": ["#/tour/kicker", "Deal", "1", "2", "3", "4", "Draw"],
    "kicker-hint": ["#/double-double?cards=Ah,Ad,Ac,3s,9d", "Deal", "Hint"],
    "deuces": ["#/tour/wild", "Deal", "1", "Hint"],
    "joker": ["#/joker?cards=Jk,Kd,7h,4c,2s", "Deal", "1", "2", "Hint"],
    "ten-hands": ["#/double-double?hands=10&bet=1.25&cards=Ah,Ad,Ac,3s,9d", "Deal", *"123", "Draw"],
    "playing-short": ["#/jacks-9-6", "Bet One"],
    "mistakes": ["#/record/mistakes"],
    "poker-odds": ["#/jacks-9-6", "House keeps"],
    "pay-table-hint": ["#/jacks-9-6", "Deal", "Hint"],
    "pay-table": ["#/double-double", "Pays", "8/5"],
    "pay-table-link": ["#/deuces-wild?royal=940"],
    "baccarat": ["#/baccarat", "Banker 0.95", "Tie", *["Deal"] * 14],
    "baccarat-empty": ["#/baccarat"],
    "war-empty": ["#/war"],
    "three-zeros": ["#/roulette?zeros=3&cards=000&bet=5 on 000,5 on dozen-1", "Spin"],
    "baccarat-odds": ["#/baccarat", "House keeps"],
    "war": ["#/tour/war", "Deal", "Hint"],
    "three-card": ["#/three-card"],
    "three-card-hint": ["#/three-card?cards=Qh,6d,3c&bet=10,5%20on%20pair-plus", "Deal", "Hint"],
    "three-card-paid": ["#/tour/three-card", "Deal", "Play"],
    "three-card-odds": ["#/three-card", "House keeps"],
    "craps": ["#/craps"],
    "craps-paid": [_MID_HAND, "Roll"],
    "craps-props": [_MID_HAND, "Props", "Take down"],
    "craps-buys": [_MID_HAND, "Buy, lay", "Place 4"],
    "craps-why": [_MID_HAND, "Roll", "Why"],
    "craps-odds": ["#/craps", "House keeps"],
    "roulette": ["#/roulette", "17 black", "Corner 1-2-4-5", "Red"],
    "roulette-paid": ["#/roulette?zeros=2&partage=yes&cards=00&bet=5 on 00,5 on red", "Spin"],
    "roulette-odds": ["#/roulette?zeros=2&bankroll=100", "House keeps"],
    "roulette-rules": ["#/roulette", "Rules"],
    "keno": ["#/keno", "Quick pick", "Draw"],
    "keno-odds": ["#/keno", "House keeps"],
    "war-odds": ["#/war", "House keeps"],
    "slots": ["#/tour/slots", "Spin"],
    "par-sheet": ["#/slots", "House keeps"],
    "tour": ["#/tour"],
    "record": ["#/record"],
    "scores": ["#/scores"],
    "backup": ["#/scores", "Backup"],
    "cash-out": ["#/", "Cash out"],
    "settings": ["#/", "Settings"],
    "daily": ["#/daily"],
    "daily-hand": ["#/daily/2026-03-14", "Play unscored", "Stand"],
    "daily-calendar": ["#/daily/calendar/2026-08"],
    "trainer": ["#/trainer"],
    "drill-missed": ["#/trainer/strategy", "Hit", "Stand"],
    "poker-drill": ["#/trainer/poker", "1"],
    "poker-drill-marked": ["#/trainer/poker", "1", "2", "3", "4", "5", "Draw"],
    "poker-sheet": ["#/trainer/sheet/deuces-wild"],
    "deck-drill": ["#/trainer/deck", "Start"],
    "your-game": ["#/trainer", "Your game"],
    "chart-drill": ["#/trainer/chart", "Stand"],
    "count-tags": ["#/trainer/count"],
    "count-drill": ["#/trainer/count", "In pairs", "Start"],
    "index-list": ["#/trainer/indices"],
    "index-drill": ["#/trainer/indices", "Start"],
    "ramp": ["#/trainer/betting", "Change the ramp"],
    "betting-drill": ["#/trainer/betting", "Start", "7", "Enter"],
    "true-count": ["#/trainer/true-count"],
    "test-briefing": ["#/trainer/test"],
    "report-card": ["#/trainer/test/report"],
    "test-shoe": ["#/trainer/test", "Take your seat", "Deal"],
    "learn": ["#/learn"],
    "lesson": ["#/learn/blackjack", "Deal"],
    "lesson-over": ["#/learn/baccarat/3", "Deal"],
    "craps-lesson": ["#/learn/craps/2", "Pass line", "Roll"],
    "lesson-strategy": ["#/learn/video-poker/strategy"],
    "real-table": ["#/learn/blackjack/table"],
    "short-drill": ["#/learn/blackjack/drill", "Stand"],
    "strategy": ["#/vegas?cards=Th,9c,6d,Ts", "Deal", "Strategy"],
    "glossary": ["#/learn/glossary"],
    "lab": ["#/lab?table=custom&natural=6:5&h17=yes&surrender=no&trips=200"],
    "lab-versus": ["#/lab?table=roulette&zeros=2&versus=martingale"],
    "lab-craps": ["#/lab?table=craps&trips=200&on=molly&b.on=iron-cross", "The details"],
    "lab-builder": ["#/lab?table=craps&trips=200&on=iron-cross&bankroll=1"],
    "lab-form": ["#/lab?table=roulette&goal=5"],
    "lab-bets": ["#/lab/bets"],
    "tables": ["#/?game=poker"],
    "trip-questions": ["#/trip"],
    "trip": ["#/trip?budget=600&hours=0.5&games=blackjack,keno,baccarat&baccarat-bet=500"],
    "trip-changes": ["#/trip?budget=12&hours=1&games=roulette", "Another table"],
    "pocket-card": ["#/trip/card?budget=600&hours=6&games=blackjack,video-poker,craps"],
    "rehearsal-start": ["#/trip/start?budget=600"],
    "rehearsal-report": ["#/trip/start?games=slots", "Take your seat", "Spin", "Finish"],
    "rehearsal": ["#/trip/start?budget=600", "Take your seat", "Deal"],
    "calculator": ["#/calculator?hand=A,2,2,3,A&dealer=9&gone=5,5,K"],
    "calculator-holds": ["#/calculator?table=double-double", "Rules"],
    "calculator-deck": ["#/calculator?table=three-card", "Pick cards"],
    "calculator-refusal": ["#/calculator?table=classic&hand=A,A,A,A&dealer=A"],
    "bad-link": ["#/snooker"],
}

_REPORT = Report(
    Paper("vegas", {"others": "2"}, "hi-lo", 500, {"1": 1000, "2": 2000, "3": 3000, "4": 4000}),
    rounds=21,
    net=-3000,
    asked={"play": 35, "index": 5, "bet": 21, "count": 6},
    errors=[
        Error("bet", 11, "At a true count of +2 your ramp bets $20; you bet $10.", 9.0),
        Error(
            "count",
            14,
            "The running count was +9; you said +4.",
            6.0,
            [Consequence("bet", 14, "At a true count of +3 your ramp bets $30; you bet $10.")],
        ),
    ],
    flawless=8.6,
    flawless_error=0.7,
)


def played_house() -> House:
    """A few visits' play by a fair but fallible player, and a round waiting at Six-Deck."""
    rng = Random(4)
    house = House(rng, Books(visit=Visit(50_000, 50_000)))
    coach = coach_at("vegas")
    for name, rounds in (("Ada", 9), ("Zoë", 14), ("李明", 6), ("", 80)):
        runner = Runner(house, "vegas")
        for _ in range(rounds):
            grades = []
            runner.play("bet 5")
            while house.table.waiting:
                advice = coach.advise(house.table.upcoming, [], house.balance)
                move = advice.best if rng.random() < 0.9 else rng.choice(list(advice.values))
                grades.append(Grade(advice.best, 500 * advice.cost(move)))
                runner.play(move)
            for entry in list(house.books.ungraded):
                house.record.grade(entry, grades)
            house.record.price(
                house.books.unpriced[0],
                partial(price_of, TableSetup("vegas", {}), preset_odds("vegas")),
            )
        if name:
            house.cash_out(name, "2026-12-25")
            house.new_visit("500")
    house.sit("six-deck", "Td Ah 5c 9d Ks 7c Kh 6s")
    Runner(house, "six-deck").play("bet 25")
    house.stand_up()
    house.books.progress.report = _REPORT
    house.books.preferences.speed = "instant"
    return house


def show(tab: Tab, name: str) -> Tab:
    route, *presses = SCREENS[name]
    if tab.page.locator("dialog[open]").count():
        tab.click("Close")
    tab.go("#/tour").go(route)  # By way of another, so that the same link starts afresh.
    tab.page.locator("#lab-progress").wait_for(state="detached")
    for press in presses:
        tab.press(press) if len(press) == 1 else tab.click(press)
        if press == "Hint":
            tab.page.get_by_test_id("coach").get_by_text("is best").wait_for()
    return tab
