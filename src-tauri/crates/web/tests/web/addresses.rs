//! Judging addresses. These are pure functions: nothing here is connected to.

use tagloom_page::address::{Risk, risk};
use tagloom_web::{AllowedHost, is_public, looks_intranet};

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

fn judged(rest: &str) -> Option<Risk> {
    risk(&format!("https://example.org{rest}").parse().unwrap())
}

fn assert_all(expected: Option<Risk>, addresses: &str) {
    let wrong: Vec<_> = addresses.split_whitespace().filter(|it| judged(it) != expected).collect();
    assert_eq!(wrong, [""; 0], "not {expected:?}");
}

#[test]
fn actions_are_recognised_inside_longer_words_and_parameters() {
    assert_all(
        Some(Risk::Action),
        "/unsubscribe?u=1 /account/Log_Out /logout.php /users/sign-out /?action=logout /%6cogout
        /posts/12/delete /confirm/a8F3k2Lq9Zx1 /verify?email=a@example.org /?unsubscribe /?delete=7
        /email-unsubscribe /unsubscribe_all /doUnsubscribe.aspx /orders/48213/cancel-order
        /cancel-subscription /account/close /activateAccount /index.php?route=account/logout
        /deleteuser.php?id=4 /cart?add-to-cart=12 /admin?cmd=reboot_now /relay/0?turn=on /newsletter-abmelden
        /please-unsubscribe-me-from-this?u=8f3a9c2e71b04d56 /c?to=https%3A%2F%2Fa.example%2Flogout",
    );
    assert_eq!(risk(&"https://unsubscribe.example.org/".parse().unwrap()), Some(Risk::Action));
}

#[test]
fn secrets_are_recognised_by_name_or_by_shape() {
    assert_all(
        Some(Risk::Secret),
        "/a?token=x /a?access_token=1 /a?X-Amz-Signature=f /a?key=3f9a7c1e5b2d8a40 /a?pw=hunter2
        /a?user=admin&pass=hunter2 /a?userPass=x /a?oobCode=Zk3Lq9Xv7B /a?code=483920 /a?share_token=1
        /login/a8F3k2Lq9Zx1 /a;jsessionid=12 /eyJhbGci.eyJzdWIi.c2ln /a?to=ann@example.org
        /a?usr=ann&p=hunter2 /a?adminpw=x /s/Ab3dE9xQ2k /a#access_token=x /#/inbox?auth=1",
    );
    assert_eq!(risk(&"https://ann:pw@example.org/".parse().unwrap()), Some(Risk::Secret));
    assert_all(
        Some(Risk::Unguessable),
        "/bot123456789:AAHdqTcvCH1vGWJxfSeofSAs0K5PALDsaw/getMe /d/1IUQF2GmijfJd9RToDSEmXJOoa-oifc/edit
        /Plans-3e3890366caa4e939b5c03c1f1960415 /r/07a281bb-c8fd-4445-9767-1e94130da1c2
        /a?x=x7k2m9q4w8e1r5t3y6u0 /a?t=Ab3dE9xQ2kLm /a?8f3a9c2e71b04d56 /file#Zk3Lq9Xv7Bn2Mw8Rt5Yp",
    );
}

#[test]
fn pages_about_such_things_are_not() {
    assert_all(
        None,
        "/how-to-unsubscribe-from-anything /docs/Web/API/Window/confirm /operators/delete
        /2020/05/cancel-culture /search?q=logout /a?key=name /a?code=US /watch?v=a8F3k2Lq9Zx
        /commit/3f9a7c1e5b2d8a40 /auth/getting-started /docs/reset?lang=en /guide#logout
        /questions/2003505/delete-a-branch /api/getElementsByClassName /ann/status/1234567890123456789
        /s/post_4a4820f901000c9u /detail/kiln/eimadpbcbfnmbkpqjf
        /a?user=ann&p=2 /deleted/12 /a?author=ann&passage=3 /a?fbclid=IwAR2x7k2m9q4w8e1r5t3y6u0 /wiki/Geschichtsschreibung
        /a-post-about-k8s-22df7d12f1a9 /@ann@example.org /pkg/react@18.2.0",
    );
}

#[test]
fn nearly_every_random_token_is_recognised_in_any_alphabet() {
    let (lower, digits) = ("abcdefghijklmnopqrstuvwxyz", "0123456789");
    let base62 = format!("{lower}{}{digits}", lower.to_uppercase());
    let alphabets =
        [format!("abcdef{digits}"), format!("{lower}{digits}"), format!("{base62}-_"), base62];
    let mut random = fastrand::Rng::with_seed(13);
    for alphabet in alphabets {
        let mut token = || {
            (0..24)
                .map(|_| char::from(random.choice(alphabet.bytes()).unwrap()))
                .collect::<String>()
        };
        let missed = (0..1_000).filter(|_| judged(&format!("/x/{}", token())).is_none()).count();
        assert!(missed <= 20, "{missed} of 1,000 in {alphabet}");
    }
}
