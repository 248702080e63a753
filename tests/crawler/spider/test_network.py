"""TLS, IPv6 and proxies, in one crawl whose names are all looked up in a table."""

import socket
import ssl
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from OpenSSL import crypto
from twisted.internet.protocol import Factory, Protocol
from twisted.protocols.tls import TLSMemoryBIOFactory

from crawler.records import Source
from crawler.spider.trust import TrustPolicy, take_authorities
from pipeline.runtime import Config
from pipeline.storage.memory import ArchiveMemory
from tests.crawler.samples import feed_of, illustrated, page, photo
from tests.crawler.web import Web, failure, redirect

LOOPBACK = ("secure.example", "misnamed.example", "inside.example", "xn--caf-dma.example")
PROXIED = ("post.example", "herald.example", "cdn.example", "hub.example", "tunnel.example")
NEWS = {"/feed": feed_of("/a"), "/a": page()}


class WithoutDNS(ArchiveMemory):
    """Unpickled in the crawl's process, which then knows only loopback names, and each once."""

    def __setstate__(self, state):
        unasked = set(LOOPBACK)

        def getaddrinfo(host, *_, **__):
            if host not in unasked:
                raise socket.gaierror
            unasked.remove(host)
            return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", ("127.0.0.1", 0))]

        def for_names(host, *arguments, **options):
            is_literal = host in ("127.0.0.1", "::1")
            return (system if is_literal else getaddrinfo)(host, *arguments, **options)

        system, socket.getaddrinfo = socket.getaddrinfo, for_names
        vars(self).update(state)


def certificate(path, host):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string(f"CN={host}")
    valid = datetime(2000, 1, 1, tzinfo=UTC), datetime(2100, 1, 1, tzinfo=UTC)
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, *valid)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(host)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    path.write_bytes(signed.public_bytes(pem) + private)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context


def named(server, host):
    server.origin, server.url = (u.replace("127.0.0.1", host) for u in (server.origin, server.url))
    return server


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("network")
    trusted = certificate(folder / "trusted.pem", "secure.example")
    with Web(folder) as web, pytest.MonkeyPatch.context() as patch:
        named(web.add("trusted", NEWS, tls=trusted), "secure.example")
        named(web.add("misnamed", NEWS, tls=trusted), "misnamed.example")
        unknown = certificate(folder / "unknown.pem", "secure.example")
        named(web.add("untrusted", NEWS, tls=unknown), "secure.example")
        named(web.add("accented", NEWS), "café.example")
        plain = web.add("plain", NEWS)
        plain.url = plain.url.replace("http:", "https:")
        inside = web.add("inside", NEWS, None)
        with suppress(OSError):
            web.add("IPv6", NEWS, host="::1")
        within = inside.origin.replace("127.0.0.1", "inside.example")
        herald = page(head='<meta property="og:site_name" content="The Herald">')
        proxy = web.add(
            "proxy",
            {
                "http://post.example/feed": feed_of("/a", f"{within}/a", "http://else.example/"),
                "http://post.example/a": illustrated("http://post.example/p.jpg"),
                "http://post.example/p.jpg": redirect("http://cdn.example/p.jpg"),
                "http://cdn.example/p.jpg": photo(),
                "http://hub.example/feed": feed_of("/out"),
                "http://hub.example/out": redirect("http://herald.example/dam"),
                "http://herald.example/dam": herald,
                "tunnel.example:443": failure(403),
            },
            None,
        )
        for name in ("http_proxy", "https_proxy"):
            patch.setenv(name, proxy.origin.replace("//", "//me:word@"))
        patch.setenv("no_proxy", "")
        patch.setenv("SSL_CERT_FILE", str(folder / "trusted.pem"))
        more = [
            Source("Post", "http://post.example/feed"),
            Source("Hub", "http://hub.example/feed"),
            Source("Tunnel", "https://tunnel.example/feed"),
        ]
        hosts = ("127.0.0.1", "::1", *LOOPBACK, *PROXIED)
        return web.crawl(memory=WithoutDNS, more=more, allowed_hosts=hosts)


def test_a_trusted_certificate_is_accepted(seen):
    assert list(seen["trusted"].articles) == ["/a"]


@pytest.mark.parametrize("name", ["untrusted", "misnamed"])
def test_any_other_certificate_is_refused(seen, name):
    assert seen[name].report.status.startswith("bad certificate")
    assert seen[name].asked == []


def test_a_site_without_https_is_not_said_to_have_a_bad_certificate(seen):
    assert "http://" in seen["plain"].report.advice


def test_a_name_is_looked_up_once_even_with_accents(seen):
    assert seen["accented"].report.kept == 1


def test_ipv6(seen):
    if "IPv6" not in seen:
        pytest.skip("this machine has no IPv6 loopback")
    assert list(seen["IPv6"].articles) == ["/a"]


def test_public_hosts_go_through_the_proxy_and_private_ones_do_not(seen):
    assert list(seen["Post"].articles) == ["http://post.example/a"]
    assert seen["proxy"].headers("http://post.example/a")["Proxy-Authorization"].startswith("Basic")
    assert not any("127.0.0.1" in path or "secure" in path for path in seen["proxy"].paths)
    assert "Proxy-Authorization" not in seen["trusted"].headers("/a")


def test_the_guard_still_judges_the_target_behind_a_proxy(seen):
    assert seen["Post"].report.refused == {
        "leads to a private address": 1,
        "outside allowed_hosts": 1,
    }
    assert seen["inside"].asked == []


def test_a_tunnel_that_the_proxy_refuses_is_named(seen):
    assert seen["Tunnel"].report.status.startswith("the proxy would not connect")


def test_a_picture_keeps_its_referrer_on_another_host(seen):
    assert seen["proxy"].headers("http://cdn.example/p.jpg")["Referer"] == "http://post.example/a"
    assert seen["Post"].report.pictures == 1


def test_a_wrapper_link_gives_the_publishers_address_and_credit(seen):
    assert seen["Hub"].articles["http://herald.example/dam"].source == "The Herald"


def test_the_owners_authorities_are_added_to_the_systems(tmp_path, monkeypatch):
    def trusted(*files):
        creator = TrustPolicy(authorities).creatorForNetloc(b"post.example", 443)
        protocol = TLSMemoryBIOFactory(creator, True, Factory.forProtocol(Protocol)).buildProtocol(
            None
        )
        context = creator.clientConnectionForTLS(protocol).get_context()
        for file in files:
            root = crypto.load_certificate(crypto.FILETYPE_PEM, file.read_bytes())
            crypto.X509StoreContext(context.get_cert_store(), root).verify_certificate()

    files = [tmp_path / name for name in ("key.pem", "variable.pem", "stranger.pem")]
    for path in files:
        certificate(path, path.name)
    monkeypatch.setenv("SSL_CERT_FILE", str(files[1]))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    authorities = take_authorities(files[0])
    trusted(*files[:2], *Path("/etc/ssl/certs").glob("ISRG_Root_X1.pem"))
    with pytest.raises(crypto.X509StoreContextError):
        trusted(files[2])


def test_a_file_of_authorities_is_checked_when_it_is_configured(tmp_path):
    certificate(path := tmp_path / "own.pem", "Own")
    assert Config(crawl={"certificates": path}).crawl.certificates == path
    path.write_text("a note")
    for wrong, cause in [(path, "holds no certificate"), (tmp_path / "lost", "cannot be read")]:
        with pytest.raises(ValueError, match=cause):
            Config(crawl={"certificates": wrong})
