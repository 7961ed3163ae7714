"""The libraries' own checks, and what a caller can get wrong."""

import copy
import multiprocessing
import pickle
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

import powderkeg

pytestmark = pytest.mark.filterwarnings("error")

RULES = [
    {},
    {"seats": 8, "preset": "chaos"},
    {"preset": "party", "teams": [1, 1, 2, 2], "classes": "monk", "map": "thicket"},
    {"seats": 2, "goal": "paint", "max_steps": 40},
]


@pytest.mark.parametrize("rules", [*RULES, {"bots": 2, "skill": ["easy", "expert"]}])
def test_pettingzoo_accepts_it(rules):
    parallel_api_test(powderkeg.parallel_env(**rules), num_cycles=1000)
    parallel_seed_test(lambda: powderkeg.parallel_env(**rules))


@pytest.mark.parametrize("rules", RULES)
def test_gymnasium_accepts_it(rules):
    check_env(gymnasium.make("powderkeg/Battle-v0", render_mode="rgb_array", **rules).unwrapped)


def test_gymnasiums_vector_wrappers_accept_it():
    env = gymnasium.make_vec("powderkeg/Battle-v0", num_envs=3, max_episode_steps=2)
    assert isinstance(env, powderkeg.VectorEnv)
    assert env.observation_space == gymnasium.vector.utils.batch_space(env.single_observation_space, 3)
    env = gymnasium.wrappers.vector.DictInfoToList(gymnasium.wrappers.vector.RecordEpisodeStatistics(env))
    env.reset(seed=1)
    env.step([5, 0, 0])
    observation, _, _, truncated, infos = env.step([0, 0, 0])
    assert observation in env.observation_space and truncated.all()
    assert [(info["episode"]["l"], info["events"]["bombs"]) for info in infos] == [(2, 0)] * 3


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize(
    ("make", "actions"),
    [
        (lambda: powderkeg.parallel_env(seats=3, bots=1, ticks=9), {"player_1": 5}),
        (lambda: powderkeg.BattleEnv(seats=3, ticks=9), 5),
        (lambda: powderkeg.VectorEnv(2, threads=2, seats=3, bots=1, preset="party", ticks=9), [5, 0, 2, 4]),
        (lambda: gymnasium.make_vec("powderkeg/Battle-v0", num_envs=2, max_episode_steps=1), [5, 4]),
    ],
)
def test_a_copy_keeps_the_options_but_not_the_episode(duplicate, make, actions):
    env = make()
    env.reset(seed=1)
    env.step(actions)
    twin = duplicate(env)
    with pytest.raises(ResetNeeded):
        twin.step(actions)
    np.testing.assert_equal(twin.reset(seed=2), env.reset(seed=2))
    np.testing.assert_equal(twin.step(actions), env.step(actions))


@pytest.mark.parametrize(
    "keep", [lambda it: it, lambda it: it[5, 1:], lambda it: it.T[::2], memoryview, np.from_dlpack]
)
def test_later_steps_leave_alone_whatever_is_kept_of_the_planes(keep):
    env, dice = powderkeg.VectorEnv(128), np.random.default_rng(1)
    env.reset(seed=1)
    kept = []
    for step in range(40):
        planes = env.step(dice.integers(6, size=env.num_envs))[0]["planes"]
        if step % 4 == 0:
            kept.append((keep(planes), np.array(keep(planes))))
    assert all(np.array_equal(part, as_it_was) for part, as_it_was in kept)


@pytest.mark.parametrize("rules", RULES[:2])
@pytest.mark.parametrize("threads", [1, 2])
def test_a_batch_too_large_for_the_cache_shows_what_a_small_one_does(rules, threads):
    large, small = powderkeg.VectorEnv(320, threads=threads, **rules), powderkeg.VectorEnv(3, **rules)
    large.reset(seed=1), small.reset(seed=318)
    dice = np.random.default_rng(1)
    for _ in range(30):
        actions = dice.integers(6, size=large.num_envs)
        planes = large.step(actions)[0]["planes"][-small.num_envs :]
        assert np.array_equal(planes, small.step(actions[-small.num_envs :])[0]["planes"])


def test_writing_on_the_planes_changes_no_later_step():
    env, twin = powderkeg.VectorEnv(128), powderkeg.VectorEnv(128)
    env.reset(seed=1), twin.reset(seed=1)
    for _ in range(8):
        planes, untouched = (it.step([5] * it.num_envs)[0]["planes"] for it in (env, twin))
        assert np.array_equal(planes, untouched)
        planes.fill(99)


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"seats": 9}, ValueError, "from 2 to 8"),
        ({"seats": -1}, ValueError, "from 2 to 8"),
        ({"seats": 10**30}, OverflowError, "too large"),
        ({"seats": "four"}, TypeError, "integer"),
        ({"bots": 4}, ValueError, "from 0 to 3"),
        ({"skill": "brutal"}, ValueError, "unknown skill"),
        ({"bots": 3, "skill": ["easy"]}, ValueError, "one each"),
        ({"preset": "prty"}, ValueError, 'did you mean "party"'),
        ({"teams": [1, 1, 1, 1]}, ValueError, "one team"),
        ({"teams": [1, 2, 3, 300]}, ValueError, "from 1 to 8"),
        ({"map": "duel"}, ValueError, "too few starts"),
        ({"map": "1.|\n...\n..2", "seats": 2}, ValueError, "unknown letter"),
        ({"map": "missing.map"}, FileNotFoundError, "missing.map"),
        ({"ticks": 0}, ValueError, "ticks"),
        ({"render_mode": "human"}, ValueError, "rgb_array"),
        ({"colour": "red"}, TypeError, "colour"),
    ],
)
def test_a_bad_option_raises(options, error, cause):
    for make in (powderkeg.parallel_env, powderkeg.VectorEnv):
        with pytest.raises(error, match=cause):
            make(**options)


def test_a_bad_call_raises_and_changes_nothing():
    with pytest.raises(ValueError, match="matches"):
        powderkeg.VectorEnv(10**9)
    env, twin = powderkeg.VectorEnv(2, seats=2), powderkeg.VectorEnv(2, seats=2)
    with pytest.raises(ResetNeeded):
        env.step([0] * 4)
    env.reset(seed=1), twin.reset(seed=1)
    for actions, error in [
        ([4, 4, 4, 7], ValueError),
        ([4, 4, 4, -1], ValueError),
        ([4], ValueError),
        ([0.5] * 4, TypeError),
    ]:
        with pytest.raises(error):
            env.step(actions)
    with pytest.raises(ValueError, match="shape"):
        env.step([[0, 0], [0, 0]])
    with pytest.raises(ValueError, match="reset_mask"):
        env.reset(options={"reset_mask": np.ones(4, bool)})
    with pytest.raises(IndexError):
        env.save_replay("never.replay", match=2)
    assert np.array_equal(env.step([2] * 4)[0]["numbers"], twin.step([2] * 4)[0]["numbers"])

    parallel = powderkeg.parallel_env()
    parallel.reset()
    with pytest.raises(ValueError, match="player_9"):
        parallel.step({"player_9": 0})


def test_other_threads_run_during_a_step():
    env = powderkeg.VectorEnv(64, bots=3, skill="expert", ticks=600)
    env.reset(seed=1)
    stepping = threading.Thread(target=lambda: [env.step([0] * 64) for _ in range(3)])
    stepping.start()
    was_refused = False
    while stepping.is_alive() and not was_refused:
        # Only a step that has let go of the GIL can be found to have the matches in use.
        try:
            env._batch.view(0, 0)
        except RuntimeError:
            was_refused = True
    stepping.join()
    assert was_refused


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_process_can_step_without_the_threads():
    env = powderkeg.VectorEnv(8, threads=2)
    env.reset(seed=1)
    child = multiprocessing.get_context("fork").Process(target=env.step, args=([0] * 32,), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0
