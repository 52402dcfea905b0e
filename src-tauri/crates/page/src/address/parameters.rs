//! The parameters that say how someone came to a page, and nothing of which page it is.

use super::shape::is_code;
use crate::word_list::WordList;

/// Beginnings of names that analytics and mailing tools have to themselves.
static REFERRAL_PREFIXES: WordList = WordList::new(
    "utm_ mtm_ itm_ piwik_ matomo_ hsa_ _hs __hs ml_subscriber oly_ \
    vero_ wt_ wt. gad_ fb_action_ _branch_ __twitter_ guce_ pd_rd_ pf_rd_ at_custom",
);
/// Ids of clicks on advertisements, marks of sharing, and names of referrers and campaigns.
static REFERRALS: WordList = WordList::new(
    "fbclid gclid gclsrc dclid gbraid wbraid msclkid yclid ysclid twclid ttclid \
    li_fat_id srsltid irclickid epik mkt_tok mc_cid mc_eid ck_subscriber_id s_kwcid _openstat xtor \
    _ga _gl pk_campaign pk_source pk_medium pk_kwd pk_keyword pk_content at_medium at_campaign \
    ns_campaign ns_mchannel ns_source fb_ref fb_source igsh igshid mibextid rdt sfnsn spm smid smtyp \
    share_id share_source share_medium guccounter triedredirect ref_ ref_src ref_url refsrc referer \
    referrer cmpid intcmp ncid ocid trk",
);
/// These mostly name a referrer, but on some sites a product, a branch or a text.
static DOUBTFUL: WordList = WordList::new("ref si via cmp share source icid mbid s_cid trackingid");

/// What only some sites use so: elsewhere `s` is a search.
const SITE_REFERRALS: [(&str, &str); 11] = [
    ("youtube.com", "si feature pp ab_channel app"),
    ("spotify.com", "si context nd dl_branch"),
    ("soundcloud.com", "si in"),
    ("twitter.com", "s t lang"),
    ("medium.com", "source gi"),
    ("substack.com", "r"),
    ("reddit.com", "context"),
    ("linkedin.com", "lipi rcm trackingid originalsubdomain"),
    ("tiktok.com", "is_from_webapp sender_device _r _t"),
    ("bilibili.com", "spm_id_from vd_source from_spmid"),
    ("stackoverflow.com", "rq lq noredirect"),
];
static BRANCHES: WordList = WordList::new("main master dev develop trunk stable next release HEAD");

/// Whether a parameter of this name is, on nearly any site, about a referral.
pub(super) fn is_referral(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    REFERRALS.has(&name) || REFERRAL_PREFIXES.any(|prefix| name.starts_with(prefix))
}

/// As [`is_referral`], with what the host and the value tell.
pub(super) fn is_referral_on(host: &str, name: &str, value: &str) -> bool {
    let is_within = |site: &str| {
        host.strip_suffix(site).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    };
    // A referrer has a name, where a product has a number.
    let names_referrer = matches!(name, "ref" | "via")
        && !value.contains(|c: char| c.is_ascii_digit() || c == '%')
        && may_be_referral(name, value);
    is_referral(name)
        || names_referrer
        || name == "si" && is_code(value)
        || SITE_REFERRALS.iter().any(|(site, names)| {
            is_within(site) && names.split_whitespace().any(|it| it.eq_ignore_ascii_case(name))
        })
}

pub(super) fn may_be_referral(name: &str, value: &str) -> bool {
    DOUBTFUL.has(&name.to_ascii_lowercase()) && !BRANCHES.has(value)
}
