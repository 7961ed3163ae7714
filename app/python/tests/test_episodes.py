"""What an episode means: its observations, rewards, ends, seeds and replays."""

import json
import sys
from pathlib import Path

import numpy as np
import pytest

import powderkeg
from powderkeg import NUMBERS, PLANES

STAND, UP, DOWN, LEFT, RIGHT, BOMB, ITEM = range(7)
ARENA = "#########\n#1+....3#\n#.......#\n#4.....2#\n#########"
WAYS = ["right", "down", "left", "up"]


def first_seat_bombs_itself(**options):
    """Each step's results, until 30 seconds have passed."""
    env = powderkeg.parallel_env(map=ARENA, **options)
    env.reset(seed=1)
    steps = [env.step({"player_0": BOMB})]
    while env.agents and len(steps) < 360:
        steps.append(env.step({}))
    return env, steps


def test_a_bubble_is_no_termination_and_the_result_is_the_only_reward():
    _, steps = first_seat_bombs_itself(seats=2)
    assert len(steps) == (120 + 240) // 5
    assert steps[-1][1:4] == (
        {"player_0": -1, "player_1": 1},
        {"player_0": True, "player_1": True},
        {"player_0": False, "player_1": False},
    )
    assert not any(any(rewards.values()) for _, rewards, *_ in steps[:-1])
    events = [
        (n, name) for n, step in enumerate(steps) for name, count in step[4]["player_0"]["events"].items() if count
    ]
    assert events == [(0, "bombs"), (23, "blocks"), (23, "trapped"), (71, "deaths")]


def test_a_seat_ends_when_its_team_is_out_for_good():
    env, steps = first_seat_bombs_itself(seats=3)
    assert env.agents == ["player_1", "player_2"] and steps[71][1]["player_0"] == -1


@pytest.mark.parametrize("options", [{"preset": "party"}, {"goal": "crown"}, {"teams": [1, 1, 2]}])
def test_a_cart_a_wait_or_a_teammate_keeps_a_seat_playing(options):
    env, steps = first_seat_bombs_itself(seats=3, **options)
    assert steps[71][4]["player_0"]["events"]["deaths"] == 1 and "player_0" in env.agents
    assert steps[-1][0]["player_0"]["numbers"][NUMBERS.index("in_cart")] == ("preset" in options)


def marked(planes, name):
    plane = planes[PLANES.index(name)]
    return {(int(x), int(y)): int(plane[y, x]) for y, x in zip(*plane.nonzero(), strict=True)}


@pytest.mark.parametrize(
    "options", [{"map": "thicket", "preset": "chaos"}, {"goal": "paint", "preset": "party"}, {"map": "carousel"}]
)
def test_the_planes_and_numbers_say_what_the_view_says(options):
    env, hidden = powderkeg.parallel_env(bots=2, skill="hard", teams=[1, 2, 1, 2], **options), 0
    for seed in range(4):
        observations, _ = env.reset(seed=seed)
        dice = np.random.default_rng(seed)
        while env.agents:
            for agent in env.agents:
                assert observations[agent] in env.observation_space(agent)
                hidden += compare(observations[agent], env.view(agent))
            observations, *_ = env.step(
                {agent: dice.choice(7, p=[0.2] * 4 + [0.18, 0.01, 0.01]) for agent in env.agents}
            )
    assert hidden > 0 or options.get("map") != "thicket"


def test_the_planes_have_the_ball_the_nets_and_the_keg():
    env = powderkeg.parallel_env(seats=2, goal="ball", map="#...#\n.1.2.\n.....\n.....\n#...#")
    observations, _ = env.reset(seed=1)
    for agent, (left, right) in {"player_0": (1, 2), "player_1": (2, 1)}.items():
        assert marked(observations[agent]["planes"], "crown") == {(2, 2): 5}
        nets = {(x, y): side for x, side in [(0, left), (4, right)] for y in (1, 2, 3)}
        assert marked(observations[agent]["planes"], "paint") == nets

    env = powderkeg.parallel_env(seats=2, goal="potato", map="1...2\n.....\n.....")
    observations, _ = env.reset(seed=1)
    while env.view("player_0")["potato"]["holder"] is None:
        observations, *_ = env.step(dict.fromkeys(env.agents, 0))
    keg = env.view("player_0")["potato"]
    assert marked(observations["player_0"]["planes"], "crown") == {(4 * keg["holder"], 0): -(-keg["ticks_left"] // 6)}


def compare(observation, view):
    """Returns how many players are hidden."""
    planes, numbers = observation["planes"], dict(zip(NUMBERS, observation["numbers"], strict=True))
    me = view["players"][view["seat"]]

    def letters(values, rows=view["tiles"]):
        return {(x, y): values[it] for y, row in enumerate(rows) for x, it in enumerate(row) if it in values}

    assert marked(planes, "wall") == letters({"#": 1})
    assert marked(planes, "block") == letters({"+": 1, "q": 2})
    assert marked(planes, "pickup") == letters({it: n for n, it in enumerate("bfzkpoainh$&!/)=0", 1)})
    floor = letters({"y": 1, "~": 2, "@": 3}) | {tuple(it["tile"]): 5 for it in view["rustles"]}
    assert floor.items() <= marked(planes, "floor").items()
    assert letters({it: n for n, it in enumerate(">v<^rdlu*", 1)}).items() <= marked(planes, "trap").items()
    sides = {str(seat): 1 if it["team"] == me["team"] else 2 for seat, it in enumerate(view["players"])}
    assert marked(planes, "paint") == letters(sides, view["paint"] or [])
    assert set(marked(planes, "fire")) == {tuple(cell) for fire in view["explosions"] for cell in fire["cells"]}
    assert marked(planes, "closing") == {
        tuple(it["tile"]): it["ticks_left"] for it in view["walls"] if it["ticks_left"] < 256
    }
    lying = {tuple(bomb["tile"]): bomb for bomb in view["bombs"] if not bomb["flying"]}
    assert marked(planes, "bomb") == {tile: min(max(bomb["fuse"], 1), 255) for tile, bomb in lying.items()}
    assert marked(planes, "moving") == {
        tile: WAYS.index(it["moving"]) + 1 for tile, it in lying.items() if it["moving"]
    }
    assert set(lying) <= set(marked(planes, "blast")) and bool(lying) == bool(marked(planes, "blast"))
    rivals = [it for it in view["players"] if it["team"] != me["team"]]
    places = [it["cart"] or (it["alive"] and it["tile"]) for it in rivals]
    assert set(marked(planes, "opponents")) == {tuple(place) for place in places if place}
    assert (numbers["is_in"], numbers["range"], numbers["speed"]) == (me["alive"], me["blast_range"], me["speed"])
    assert numbers["time_left"] == pytest.approx(view["time_left"] / 60)
    assert numbers["opponents_in"] == sum(it["alive"] for it in rivals)
    return sum(it["tile"] is None for it in rivals)


def test_a_blast_stops_at_a_block_and_counts_down():
    _, steps = first_seat_bombs_itself(seats=2)
    assert marked(steps[0][0]["player_1"]["planes"], "blast") == dict.fromkeys([(1, 1), (2, 1), (1, 2), (1, 3)], 115)


def test_a_vector_is_its_matches_played_alone_with_any_number_of_threads():
    vectors = [powderkeg.VectorEnv(3, threads=threads, bots=2, ticks=20) for threads in (1, 2)]
    alone, seed, dice = powderkeg.parallel_env(bots=2, ticks=20), 11, np.random.default_rng(1)
    for env in vectors:
        env.reset(seed=10)
    alone.reset(seed=seed)
    for _ in range(200):
        actions = dice.integers(7, size=6)
        one, two = (env.step(actions) for env in vectors)
        assert np.array_equal(one[0]["planes"], two[0]["planes"]) and np.array_equal(one[1], two[1])
        if alone.agents:
            observations, rewards, *_ = alone.step({"player_0": actions[2], "player_1": actions[3]})
        else:
            seed += 3
            (observations, _), rewards = alone.reset(seed=seed), {}
        for row, agent in [(2, "player_0"), (3, "player_1")]:
            assert agent not in observations or np.array_equal(observations[agent]["planes"], one[0]["planes"][row])
            assert (rewards.get(agent, 0), agent in alone.agents) == (one[1][row], one[4]["playing"][row])
        assert one[2][2] == (not alone.agents)
    assert seed > 14


def test_a_seed_gives_the_games_own_arena_and_an_episode_is_a_replay_that_it_verifies(game, tmp_path):
    env = powderkeg.BattleEnv(seats=2, skill="hard", render_mode="rgb_array")
    env.reset(seed=7)
    (tmp_path / "s").write_text("close")
    game("evidence", "--mode", "battle", "--bots", 1, "--seed", 7, "--script", "s", "--out", ".")
    assert env.view()["tiles"] == json.loads((tmp_path / "final.json").read_text())["tiles"]

    first = env.render()
    env.action_space.seed(1)
    while not env.step(env.action_space.sample())[2]:
        pass
    assert first.shape == (448, 768, 3) and not np.array_equal(first, env.render())
    env.save_replay(tmp_path / "e.replay")
    verdict = json.loads(game("replay", "e.replay", "--verify"))
    assert verdict["ticks"] == env.view()["tick"] + 180


def test_a_map_file_is_read_as_the_game_reads_it(tmp_path):
    (tmp_path / "a.map").write_text(ARENA, encoding="utf-16", newline="\r\n")
    assert powderkeg.BattleEnv(map=tmp_path / "a.map").observation_space["planes"].shape == (len(PLANES), 5, 9)


def test_the_plain_example_beats_easy(game):
    digger = f"'{sys.executable}' -S '{Path(__file__).parents[1] / 'examples/digger.py'}'"
    args = ["--agent", digger, "--bots", 1, "--skill", "easy", "--rounds", 1, "--matches", 30, "--agent-timeout", 60]
    wins = json.loads(game("simulate", *args))["wins"]
    assert wins[0] >= 2 * wins[1], wins
