"""import-linter keeps the layers in order. This keeps each behind its face."""

import grimp
import pytest


@pytest.mark.parametrize("package", ["pipeline", "summarize"])
def test_a_sub_package_is_used_only_through_its_init(package):
    graph = grimp.build_graph(package, cache_dir=None)
    intrusions = [
        f"{importer} -> {imported}"
        for importer in graph.modules
        for imported in graph.find_modules_directly_imported_by(importer)
        if imported.count(".") > 1
        and imported.split(".")[:2] != importer.split(".")[:2]
        and not graph.find_children(imported)
    ]
    assert not intrusions
