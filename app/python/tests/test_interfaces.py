"""The libraries' own checks, and what a caller can get wrong."""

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
    env = gymnasium.wrappers.vector.DictInfoToList(gymnasium.wrappers.vector.RecordEpisodeStatistics(env))
    env.reset(seed=1)
    env.step([5, 0, 0])
    observation, _, _, truncated, infos = env.step([0, 0, 0])
    assert observation in env.observation_space and truncated.all()
    assert [(info["episode"]["l"], info["events"]["bombs"]) for info in infos] == [(2, 0)] * 3


def test_a_pickled_environment_keeps_its_options():
    assert pickle.loads(pickle.dumps(powderkeg.parallel_env(seats=3))).possible_agents[-1] == "player_2"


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
