//! Judging addresses. These are pure functions: nothing here is connected to.

use tagloom_web::{AllowedHost, Caution, caution, is_public, looks_intranet};

#[test]
fn only_addresses_of_the_internet_at_large_are_public() {
    let private = "0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.255.0.9 169.254.1.1 \
        172.16.0.1 172.31.255.255 192.0.0.8 192.168.1.1 198.18.0.1 224.0.0.1 255.255.255.255 \
        :: ::1 ::10.0.0.1 ::ffff:127.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:c0a8:101:: 2001::1 \
        fc00::1 fd12::1 fe80::1 fec0::1 ff02::1";
    for ip in private.split_whitespace() {
        assert!(!is_public(ip.parse().unwrap()), "{ip}");
    }
    let public = "11.0.0.1 100.128.0.1 172.15.0.1 172.32.0.1 223.1.1.1 2a00::1 2001:4000::1 \
        ::ffff:11.0.0.1 64:ff9b::b00:1";
    for ip in public.split_whitespace() {
        assert!(is_public(ip.parse().unwrap()), "{ip}");
    }
}

#[test]
fn intranet_addresses_are_known_by_their_looks() {
    let inside = "wiki localhost:3000 nas.local. git.internal a.home.arpa 10.1.2.3 2130706433 \
        0x7f.1 [::1] wiki.corp.example.org intranet.example.org";
    for host in inside.split_whitespace() {
        assert!(looks_intranet(&format!("http://{host}/a")), "{host}");
    }
    assert!(looks_intranet("file:///notes.html"));
    for host in ["example.org", "local.example.org", "plan.example", "corp.com", "11.0.0.1"] {
        assert!(!looks_intranet(&format!("https://{host}/")), "{host}");
    }
}

#[test]
fn an_allowed_host_covers_only_itself() {
    let covers =
        |host: &str, url: &str| host.parse::<AllowedHost>().unwrap().covers(&url.parse().unwrap());
    assert!(covers(" Wiki.LAN ", "https://wiki.lan:8443/a"));
    assert!(covers("http://wiki.lan/page", "http://wiki.lan./"));
    assert!(covers("wiki.lan:80", "http://wiki.lan/"));
    assert!(covers("::1", "http://[::1]:3000/"));
    assert!(covers("bücher.lan", "http://xn--bcher-kva.lan/"));
    assert!(!covers("wiki.lan:80", "https://wiki.lan/"));
    assert!(!covers("wiki.lan", "http://a.wiki.lan/"));
    assert!(!covers("wiki.lan", "http://wiki.lan@other.lan/"));
    for wrong in ["", "*", "*.lan", "a b", "a,b", "wiki:port"] {
        assert!(wrong.parse::<AllowedHost>().is_err(), "{wrong}");
    }
}

fn judged(rest: &str) -> Option<Caution> {
    caution(&format!("https://example.org{rest}").parse().unwrap())
}

#[test]
fn actions_and_secrets_are_recognised() {
    let actions = "/unsubscribe?u=1 /account/Log_Out /logout.php /users/sign-out /?action=logout \
        /posts/12/delete /confirm/a8F3k2Lq9Zx1 /verify?email=a@example.org /%6cogout /?unsubscribe";
    for rest in actions.split_whitespace() {
        assert_eq!(judged(rest), Some(Caution::Action), "{rest}");
    }
    let secrets = "/a?token=x /a?access_token=1 /a?X-Amz-Signature=f /a?key=3f9a7c1e5b2d8a40 \
        /login/a8F3k2Lq9Zx1 /a;jsessionid=12 /eyJhbGci.eyJzdWIi.c2ln";
    for rest in secrets.split_whitespace() {
        assert_eq!(judged(rest), Some(Caution::Secret), "{rest}");
    }
    assert_eq!(caution(&"https://ann:pw@example.org/".parse().unwrap()), Some(Caution::Secret));
}

#[test]
fn pages_about_such_things_are_not() {
    let harmless = "/how-to-unsubscribe-from-anything /docs/Web/API/Window/confirm /operators/delete \
        /2020/05/cancel-culture /search?q=logout /a?key=name /a?code=US /watch?v=a8F3k2Lq9Zx1 \
        /commit/3f9a7c1e5b2d8a40 /auth/getting-started /a#token=x /docs/reset?lang=en";
    for rest in harmless.split_whitespace() {
        assert_eq!(judged(rest), None, "{rest}");
    }
}
