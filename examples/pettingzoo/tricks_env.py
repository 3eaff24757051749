"""Hearts and Spades as a PettingZoo environment. It needs only the engine and `pettingzoo`.

    env = TricksEnv("spades-standard")
    env.reset(seed=7)
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        env.step(None if over else env.action_space(agent).sample(seen["action_mask"]))

An episode is one hand for four. An action is an index into ACTIONS, and a pass is made a card at a
time. The reward comes at the end: by how many points the seat's side did better than the others.
"""

from random import Random
from statistics import fmean
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

import cardwright
from cardwright.events import Moved

SUITS = "CDHS"
CARDS = [rank + suit for suit in SUITS for rank in "23456789TJQKA"]
BIDS = ["blind nil", "nil", *(f"bid {tricks}" for tricks in range(1, 14))]
ACTIONS = [*CARDS, *BIDS, "look", *(f"trump {suit}" for suit in SUITS)]
PLAYERS = 4
PASSES = ["left", "right", "across", "none"]


class TricksEnv(AECEnv):  # type: ignore[misc]
    def __init__(self, ruleset: str = "hearts") -> None:
        super().__init__()
        self.metadata = {"name": f"cardwright_{ruleset}", "render_modes": []}
        found = cardwright.RULESETS.get(ruleset)
        if not found or found.game not in ("hearts", "spades"):
            raise ValueError(f"{ruleset} is not a ruleset of Hearts or Spades.")
        self.ruleset, self.kind = ruleset, found.game
        self.possible_agents = [f"player_{seat}" for seat in range(PLAYERS)]
        self.random = Random()
        self.reset()
        sizes = {name: len(part) for name, part in self.observe("player_0").items()}
        self.observation_spaces = {
            agent: spaces.Dict({name: spaces.Box(0, 1, (n,), np.int8) for name, n in sizes.items()})
            for agent in self.agents
        }
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self.agents}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self.random.seed(int(seed))
        # Any of the first four hands, so that each dealer and each way of passing comes up.
        hand, deal = self.random.randrange(PLAYERS), self.random.getrandbits(64)
        self.game = cardwright.new_game(
            self.ruleset, seed=deal, hands_played=hand, max_hands=hand + 1
        )
        self.game.deal()
        self.picked: list[str] = []  # so far, of the pass of the seat to act
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.to_act[0]]

    def observe(self, agent: str) -> dict[str, Any]:
        """Made from the seat's view, so it holds no hidden card. Seats count from its own."""
        seat = self.possible_agents.index(agent)
        view = self.game.view(seat)
        table, picked = view.table, self.picked if agent == self.agent_selection else []
        bits = [*flags(CARDS, view.hand), *flags(CARDS, [*picked, *table.passed])]
        bits += flags(CARDS, table.received)
        bits += flags(PASSES, [getattr(table, "pass_direction", "")])
        bits += flags(SUITS, [getattr(table, "trump", "")])
        for other in [(seat + step) % PLAYERS for step in range(PLAYERS)]:
            made = [str(e.move) for e in view.history if isinstance(e, Moved) and e.seat == other]
            on_table = [card for card in made if table.trick and card in table.trick.cards]
            bits += [*flags([*CARDS, *BIDS], made), *flags(CARDS, on_table)]
            bits += flags(CARDS, getattr(table.seats[other], "taken", ()))
            bits += flags(range(14), [table.seats[other].tricks])
        mask = flags(ACTIONS, self.choices() if agent == self.agent_selection else [])
        return {"observation": np.array(bits, np.int8), "action_mask": np.array(mask, np.int8)}

    def choices(self) -> list[str]:
        view = self.game.view(self.possible_agents.index(self.agent_selection), history=False)
        if view.pass_count:
            return [card for card in view.hand if card not in self.picked]
        return [str(move) for move in view.legal_moves]

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = ACTIONS[action] if action is not None and 0 <= action < len(ACTIONS) else ""
        if move not in self.choices():
            raise ValueError(f"The action {action} is not in the mask of {self.agent_selection}.")
        seat = self.possible_agents.index(self.agent_selection)
        if to_pass := self.game.view(seat, history=False).pass_count:
            self.picked.append(move)
            if len(self.picked) < to_pass:
                return
            move, self.picked = " ".join(["pass", *self.picked]), []
        self.game.apply(seat, move)
        if self.game.to_act:
            self.agent_selection = self.agents[self.game.to_act[0]]
            return
        seats, sign = self.game.view().seats, -1 if self.kind == "hearts" else 1
        for agent, own in zip(self.agents, seats, strict=True):
            others = fmean(other.total for other in seats if other.side != own.side)
            self.rewards[agent], self.terminations[agent] = sign * (own.total - others), True
        self._accumulate_rewards()


def flags(everything: Any, present: Any) -> list[bool]:
    return [item in present for item in everything]
