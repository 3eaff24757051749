"""With `-p tests.cluster.plugin`, the only store is a Redis cluster, and only its tests run."""

from tests.support.redis_groups import ClusterStore
from tests.support.stores import STORES

STORES.clear()
STORES[ClusterStore.name] = ClusterStore


def pytest_collection_modifyitems(config, items):
    def is_on_cluster(item):
        values = getattr(item, "callspec", None) and item.callspec.params
        on_it = "first_store" in item.fixturenames or ClusterStore.name in (values or {}).values()
        wanted = on_it or item.path.parent.name == "cluster"
        return wanted and not item.get_closest_marker("before_clusters")

    config.hook.pytest_deselected(items=[item for item in items if not is_on_cluster(item)])
    items[:] = filter(is_on_cluster, items)
