"""What `tactics` gives away in a first hand, by the reason that it gave for each mistake.

python -m benchmarks.blunders hearts spades-standard --hands 50 --show 3
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import click

import cardwright
from cardwright.advice.arena import estimate
from cardwright.records.reviewing import ReviewedChoice
from cardwright_service.cli.ruleset_options import ruleset_options


class Mistake(NamedTuple):
    seed: str
    reason: str  # of `tactics`
    choice: ReviewedChoice

    def __str__(self) -> str:
        choice = self.choice
        where = f"seed {self.seed!r}, move {choice.number}"
        return f"{choice.loss:5.1f}  {where}: {choice.explanation}"


def mistakes_by_seat(ruleset: str, seed: str, options: dict[str, Any]) -> Iterator[list[Mistake]]:
    game, reasons = cardwright.new_game(ruleset, seed=seed, **options), []
    game.deal()
    while game.to_act:
        seat = game.to_act[0]
        hint = cardwright.suggest(game.view(seat))
        game.apply(seat, hint.move)
        reasons.append(hint.reason)
    for seat in range(game.players):
        choices = cardwright.review(game.record(), seat)
        yield [Mistake(seed, reasons[made.number - 1], made) for made in choices if made.loss]


def cost(mistakes: list[Mistake]) -> float:
    return sum(mistake.choice.loss for mistake in mistakes)


def report(ruleset: str, hands: list[list[list[Mistake]]], show: int) -> Iterator[str]:
    """The seats of a hand count as one sample."""
    loss = estimate([sum(map(cost, seats)) / len(seats) for seats in hands])
    yield f"{ruleset}: a seat gives away {loss.mean:.1f} ± {loss.margin:.1f} points a hand"
    seats, groups = [seat for hand in hands for seat in hand], defaultdict(list)
    for mistake in (mistake for seat in seats for mistake in seat):
        groups[mistake.reason].append(mistake)
    for reason, group in sorted(groups.items(), key=lambda found: -cost(found[1])):
        outcomes = Counter(m.choice.values.get("aim", m.choice.reason) for m in group)
        [(commonest, _)] = outcomes.most_common(1)
        yield f"  {cost(group) / len(seats):5.2f}  {reason} in {len(group)}, mostly {commonest}"
        for mistake in sorted(group, key=lambda mistake: -mistake.choice.loss)[:show]:
            yield f"      {mistake}"


@click.command()
@click.argument("rulesets", nargs=-1, type=click.Choice(list(cardwright.RULESETS)))
@click.option("--hands", default=100, show_default=True, type=click.IntRange(min=2))
@click.option("--seed", default="blunders", show_default=True, help="Tune on another.")
@click.option("--show", default=0, type=click.IntRange(min=0), help="Each reason's worst moves.")
@ruleset_options
def main(
    rulesets: tuple[str, ...], hands: int, seed: str, show: int, options: dict[str, Any]
) -> None:
    """Review every seat of hands that `tactics` plays, in these rulesets or in all."""
    for ruleset in rulesets or cardwright.RULESETS:
        found = [list(mistakes_by_seat(ruleset, f"{seed} {n}", options)) for n in range(hands)]
        click.echo("\n".join(report(ruleset, found, show)))


if __name__ == "__main__":
    main()
