//! Taking particles off Korean words, without a dictionary: `가마의` and `가마에서` are both `가마`.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};

/// How the syllable before a particle must end. Most particles have a form for each.
#[derive(Clone, Copy)]
enum After {
    Anything,
    Consonant,
    Vowel,
    VowelOrL,
}

/// Particles, and the forms of "to be", "to do" and "to become" that follow a noun. `도` and `만`
/// end too many nouns to be among them.
const PARTICLES: [(After, &str); 4] = [
    (
        After::Anything,
        "의 에 에서 에게 한테 께서 부터 까지 처럼 보다 마다 밖에 만의 만을 만으로 에는 에도 에만 에서는 \
         에서도 에서의 에서만 에서부터 에게는 에게도 에게서 부터는 까지는 까지의 보다는 들 들이 들은 들을 \
         들의 들에게 들과 입니다 입니까 하다 한다 하는 하고 하기 하기로 하기에 하기를 하면 하여 하며 하지 \
         하게 하자 하세요 해서 해요 해야 했다 했던 합니다 합니까 했습니다 된다 되는 되고 되면 되어 되었다 \
         됩니다 되었습니다 적인 적으로",
    ),
    (
        After::Consonant,
        "은 을 이 과 과의 과는 으로 으로는 으로도 으로의 으로서 으로써 으로부터 이란 이다 이나 이라는 이라고 이며",
    ),
    (After::Vowel, "는 를 가 와 와의 와는 라는 라고"),
    (After::VowelOrL, "로 로는 로도 로의 로서 로써 로부터"),
];

/// Nouns that only look as if they ended in a particle, alone or at the end of a compound.
const NOUN_ENDINGS: &str = "주의 회의 강의 정의 논의 결과 효과 학과 성과 고양이 어린이 원숭이 호랑이 젊은이 \
    놀이 걸이 볶이 잡이 길이 높이 깊이 풀이 곰팡이 달팽이 지팡이 마이크로 매크로 레트로 메트로 인트로 고속도로 \
    만화가 정치가 연구가 핸들 캔들 번들";

const STOP_WORDS: &str = "그 이 저 것 수 등 및 더 또 잘 안 못 좀 때 중 그리고 그러나 하지만 그래서 또는 또한 \
    그런 이런 저런 어떤 모든 가장 매우 너무 정말 바로 다시 함께 이것 그것 우리 여기 무엇 어떻게 왜 위한 위해 \
    대한 대해 통한 통해 관한 따라 때문 있다 없다 않다 아니 같은 한 할 된 될 도 만";

/// The endings of verbs, which name no topic.
const VERB_ENDINGS: [&str; 7] = ["니다", "니까", "세요", "어요", "는다", "었다", "았다"];

/// In syllables.
const LONGEST_PARTICLE: usize = 5;

static RULES: LazyLock<HashMap<&str, After>> = LazyLock::new(|| {
    let each =
        |(after, list): (After, &'static str)| list.split_whitespace().map(move |it| (it, after));
    PARTICLES.into_iter().flat_map(each).collect()
});

/// Where the word's longest particle starts, if it has one.
pub(super) fn particle_start(word: &str) -> Option<usize> {
    if is_listed(word) || NOUN_ENDINGS.split_whitespace().any(|noun| word.ends_with(noun)) {
        return None;
    }
    let starts = word.char_indices().rev().take(LONGEST_PARTICLE).map(|(at, _)| at);
    starts.filter(|&at| takes(&word[..at], &word[at..])).last()
}

pub(super) fn is_stop_word(word: &str) -> bool {
    is_listed(word) || VERB_ENDINGS.iter().any(|ending| word.ends_with(ending))
}

fn is_listed(word: &str) -> bool {
    static LISTED: LazyLock<HashSet<&str>> =
        LazyLock::new(|| STOP_WORDS.split_whitespace().collect());
    LISTED.contains(word) || RULES.contains_key(word)
}

fn takes(noun: &str, particle: &str) -> bool {
    /// Syllables are numbered by their final consonant last: none, or one of 27.
    const FINALS: u32 = 28;
    const L: u32 = 8;
    let (Some(after), Some(last @ '가'..='힣')) = (RULES.get(particle), noun.chars().next_back())
    else {
        return false;
    };
    // Too many nouns of two syllables end in one of these: `종이`, `사과`, `경로`.
    if noun.chars().count() == 1
        && matches!(particle, "의" | "이" | "가" | "과" | "와" | "로" | "들")
    {
        return false;
    }
    let consonant = (last as u32 - '가' as u32) % FINALS;
    match after {
        After::Anything => true,
        After::Consonant => consonant != 0,
        After::Vowel => consonant == 0,
        After::VowelOrL => consonant == 0 || consonant == L,
    }
}
