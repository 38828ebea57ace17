"""Who laid each card of a typed play: "Me: 4", "she played a 5", "Player 2", "Ann led"."""

from cribengine.rules.notation.words import Token, Tokens, joined, near, rewrite, spans

_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3}
_ORDINALS |= {"fourth": 4, "4th": 4}
_SAME = {"him": "he", "his": "he", "her": "she", "hers": "she", "them": "they", "their": "they"}
_SAME |= {"theirs": "they", "they're": "they", "your": "you", "opp": "opponent"}
_SAME |= {"other player": "opponent"}


def with_names(read: Tokens) -> Tokens:
    """A token of the kind `name` for each mention of a player, with one spelling for each."""
    read = [_numbered(read, at) for at in range(len(read))]
    read = rewrite(read, "(filler|unknown|another) player", _ordinal)
    read = rewrite(read, "player (rank|unknown|suit)", _player)
    read = rewrite(read, "player (?=verb)", lambda _: [Token("name", "")])
    read = rewrite(read, "throw", "verb")
    read = _with_bare_names(_with_jack_as_a_name(read))
    speaking = {read[at].word for at, _ in spans(read, "unknown (colon|verb|says|paired|go)")}
    lettered = "b" in speaking
    read = [
        token._replace(kind="name", number=0, suit="")
        if _is_name(token, near(read, at + 1), speaking, lettered)
        else token
        for at, token in enumerate(read)
    ]
    read = rewrite(read, "paired (me|pronoun|person) (?=rank)", lambda found: found[:1])
    read = rewrite(read, "me person", lambda f: f[1:] if f[0].word == "my" else f)
    read = rewrite(read, "pronoun person", lambda found: found[1:])
    nouns = {_name(token) for token in read if token.kind in ("person", "dealer", "pone", "name")}
    # Beside "I" and one other player, "she" is that player. Among several, it could be anyone.
    sole = min(nouns) if len(nouns) == 1 and any(token.kind == "me" for token in read) else ""
    if nouns:
        read = rewrite(read, "pronoun", lambda _: [Token("name", sole)])
    return rewrite(read, "who", lambda found: [Token("name", _name(found[0]))])


def with_holders(read: Tokens) -> Tokens:
    """In a hand it does not matter who: "Ann had" and "Player 2 has" are any person."""
    read = rewrite(read, "player number (?=verb|colon|starter)", "person")
    return rewrite(
        _with_jack_as_a_name(read),
        "unknown (?=verb|starter article|dealt|says|hand|crib)",
        lambda found: [found[0].as_a("person")] if _like_a_name(found[0]) else found,
    )


def _like_a_name(token: Token) -> bool:
    return (name := token.text.removesuffix("'s")).isalpha() and name.istitle()


def _with_jack_as_a_name(read: Tokens) -> Tokens:
    """The Jack in "Jack plays a 4" is no card."""

    def named(found: Tokens) -> Tokens:
        acts = found[0].text == "Jack" and not found[1].word.startswith(("follow", "got"))
        return [Token("unknown", "Jack"), *found[1:]] if acts else found

    pattern = "(?<!article)(?<!verb)(?<!starter) card (verb|colon) (?=article? rank)"
    return rewrite(read, pattern, named)


def _with_bare_names(read: Tokens) -> Tokens:
    """In "Bob 4, Ann 5" only their places show the names, so every card must have one."""
    heads = [
        at
        for at, _ in spans(read, "(who|unknown|card) (?=(verb|dash|colon)? article? rank)")
        if read[at].kind != "card" or read[at].text == "Jack"
    ]
    clauses = [at for _, at in spans(read, "(^|comma|semicolon)+ (and|then)* (?=.)")]
    clauses += [at + 2 for at in heads if at + 2 in heads]
    bare = [at for at in heads if read[at].kind in ("unknown", "card")]
    if (
        len({read[at].word for at in heads}) < 2
        or any(at not in heads and read[at].kind in ("card", "number") for at in clauses)
        or any(at not in clauses or not _like_a_name(read[at]) for at in bare)
        or all(read[at].kind == "card" for at in bare)
    ):
        return read
    names = {read[at].text for at in bare} - {"Jack"}
    return [
        Token("name", token.text) if at in bare or token.text in names else token
        for at, token in enumerate(read)
    ]


def _name(token: Token) -> str:
    if token.kind in ("me", "dealer", "pone"):
        return token.kind.title()
    word = token.word.removesuffix("'s")
    return _SAME.get(word, word).title()


def _numbered(read: Tokens, at: int) -> Token:
    """P1, or a bare "1:" where there is a "2:" as well."""
    token = read[at]
    heads = {read[start].text for start, _ in spans(read, "number colon")}
    bare = heads >= {"1", "2"} and near(read, at + 1).kind == "colon"
    if token.word in ("p1", "p2", "p3", "p4") or (
        bare and token.text in ("1", "2", "3", "4") and near(read, at - 1).kind != "player"
    ):
        return Token("name", f"Player {token.text[-1]}")
    return token


def _player(found: Tokens) -> Tokens:
    which = found[1]
    if which.kind == "number" and 1 <= which.number <= 4:
        return [Token("name", f"Player {which.number}")]
    return [joined("name", found)] if which.word in ("a", "b", "c", "d") else found


def _ordinal(found: Tokens) -> Tokens:
    number = _ORDINALS.get(found[0].word.split()[-1]) if found[0].word.strip() else None
    if number:
        return [Token("name", f"Player {number}")]
    if found[0].word in ("next", "the other", "another"):
        return [Token("name", "")]
    return found


def _is_name(token: Token, after: Token, speaking: set[str], lettered: bool) -> bool:
    """A word that nothing else explains is a name if it is written like one, and it lays a card."""
    speaks = after.kind in ("colon", "verb", "says", "go")
    if lettered and token.word in ("a", "b", "c", "d"):
        return after.kind in ("colon", "verb", "says")
    named = token.text.istitle() or (speaks and after.kind == "colon")
    return token.kind == "unknown" and token.text.isalpha() and token.word in speaking and named
