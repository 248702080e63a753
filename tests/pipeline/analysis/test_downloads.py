import hashlib
import threading
from dataclasses import replace
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest
import rattler

from pipeline.analysis import downloads, model_files
from pipeline.analysis.models import Models
from pipeline.runtime import ModelsTable, NightdeskError, UsageError
from tests.support.web import running

GOOD = b"the model"
COMMIT = "c" * 40


class Registry(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.asked.append(self.path)
        self.send_response(200)
        self.send_header("Content-Length", len(self.server.body))
        self.send_header("ETag", '"1"')
        self.send_header("X-Repo-Commit", COMMIT)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.server.speaking.wait()
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        pass


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """Stands in for the hub and for conda-forge, with an empty cache."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Registry)
    server.body, server.asked, server.speaking = GOOD, [], threading.Event()
    server.speaking.set()
    origin, channel = f"http://127.0.0.1:{server.server_port}", rattler.Channel
    download = partial(huggingface_hub.hf_hub_download, endpoint=origin)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_DISABLE_TELEMETRY", True)
    monkeypatch.setattr(rattler, "Channel", lambda _: channel(f"{origin}/channel"))
    monkeypatch.setattr(downloads, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setattr(model_files, "find_spec", lambda _: None)
    files = {"tokenizer.json": hashlib.sha256(GOOD).hexdigest()}
    small = replace(model_files.ENGLISH_EMBEDDER, commit=COMMIT, files=files)
    monkeypatch.setattr(model_files, "ENGLISH_EMBEDDER", small)
    with running(server):
        yield server
        server.speaking.set()


def embedder_file():
    return model_files.english_embedder_folder(ModelsTable()) / "tokenizer.json"


def test_junk_is_refused_and_the_next_run_fetches_the_model(registry, tmp_path):
    registry.body = b"<html>Sign in to this network</html>"
    with pytest.raises(NightdeskError, match=r"MiniLM.*checksum.*models\.embedder"):
        embedder_file()
    with pytest.raises(NightdeskError, match=r"en_core_web_sm.*checksum.*models\.parser"):
        model_files.parser_folder(ModelsTable())
    assert {path.suffix for path in tmp_path.iterdir()} <= {".lock"}
    registry.body = GOOD
    assert embedder_file().read_bytes() == GOOD
    assert f"/resolve/{COMMIT}/" in registry.asked[-1]


def test_a_cached_file_serves_until_it_is_cut(registry, tmp_path):
    cached = tmp_path / "all-MiniLM-L6-v2" / "tokenizer.json"  # Where the first release put it.
    cached.parent.mkdir()
    cached.write_bytes(GOOD)
    assert (embedder_file(), registry.asked) == (cached, [])
    cached.write_bytes(GOOD[:4])
    assert embedder_file().read_bytes() == GOOD


def test_a_damaged_parser_is_not_loaded(registry, tmp_path):
    (folder := tmp_path / "en_core_web_sm-3.8.0").mkdir()
    (folder / "config.cfg").write_text("[nl")
    with pytest.raises(NightdeskError, match="could not be fetched"):
        model_files.parser_folder(ModelsTable())
    assert registry.asked


def test_a_silent_server_is_given_up(registry, monkeypatch):
    monkeypatch.setattr(downloads, "SILENT_SECONDS", 0.2)
    registry.speaking.clear()
    with pytest.raises(NightdeskError, match="silent"):
        model_files.parser_folder(ModelsTable(), "de")


def test_more_than_the_model_is_not_read(registry, monkeypatch):
    monkeypatch.setitem(model_files.PARSERS, "de", replace(model_files.PARSERS["de"], size=3))
    with pytest.raises(NightdeskError, match="more than the model"):
        model_files.parser_folder(ModelsTable(), "de")


def test_junk_in_the_owners_folder_is_a_wrong_configuration(tmp_path):
    (tmp_path / "onnx").mkdir()
    for name in ("tokenizer.json", "onnx/model_quantized.onnx", "config.cfg"):
        (tmp_path / name).write_text("junk")
    (tmp_path / "meta.json").write_text('{"lang": "en"}')
    models = Models(ModelsTable(parser=tmp_path, embedder=tmp_path))
    with pytest.raises(UsageError, match=r"models\.embedder.*cannot be loaded"):
        models.embed(["A dam."])
    with pytest.raises(UsageError, match=r"parser in .* cannot be loaded"):
        models.parse(["A dam."])


def test_folders_of_the_english_models_serve_another_language_with_no_download(registry, tmp_path):
    (tmp_path / "onnx").mkdir()
    for name in ("tokenizer.json", "onnx/model_quantized.onnx", "config.cfg"):
        (tmp_path / name).touch()
    (tmp_path / "meta.json").write_text('{"lang": "en"}')
    models = Models(ModelsTable(parser=tmp_path, embedder=tmp_path), ("de",))
    models.fetch()
    assert (models.is_multilingual, registry.asked) == (False, [])


def test_an_installed_spacy_model_is_found_for_its_language(tmp_path, monkeypatch):
    (model := tmp_path / "es_core_news_md" / "es_core_news_md-3.8.0").mkdir(parents=True)
    (model.parent / "__init__.py").touch()
    (info := tmp_path / "es_core_news_md-3.8.0.dist-info").mkdir()
    (info / "entry_points.txt").write_text("[spacy_models]\nes_core_news_md = es_core_news_md\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert model_files.parser_folder(ModelsTable(), "es") == model
    assert model_files.own_parser(ModelsTable(), "pt") is None
