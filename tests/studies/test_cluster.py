"""A study on a local Dask cluster."""

import os

import pytest
from distributed import Client, LocalCluster
from pandas.testing import assert_frame_equal

import kit
from kit.bots.turn_taking import BotError


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    folder = tmp_path_factory.mktemp("dask")
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, local_directory=folder, **local) as cluster,
        Client(cluster) as c,
    ):
        yield c


@pytest.mark.thorough
def test_a_cluster_gives_the_same_table(client):
    alone = kit.simulate(["greedy", "random"], 4_500, expansions="both", seed=2, workers=1)
    assert_frame_equal(alone, kit.simulate(["greedy", "random"], 4_500, expansions="both", seed=2, client=client))


def test_a_faulty_bot_is_reported_from_a_cluster(client):
    with pytest.raises(BotError, match="raised IndexError") as caught:
        kit.simulate([lambda view, rng: [][0], "random"], 4, client=client)
    assert caught.value.position.moves()


@pytest.mark.thorough
def test_a_worker_killed_part_way_loses_nothing(client, tmp_path):
    calls, grave, parent = tmp_path / "calls", tmp_path / "grave", os.getpid()

    def doomed(view, rng):
        if os.getpid() != parent and not grave.exists():
            with calls.open("a") as file:
                file.write(".")
            if calls.stat().st_size > 300:
                grave.write_text(str(os.getpid()))
                os._exit(1)
        return rng.choice(view.moves() or ["pass"])

    workers_before = set(client.run(os.getpid).values())
    results = kit.simulate([doomed, doomed], 30, client=client)
    assert int(grave.read_text()) in workers_before
    assert_frame_equal(results, kit.simulate([doomed, doomed], 30, workers=1))
