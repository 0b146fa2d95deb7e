package deckline.games.icebreaker.chain;

/** The kinds of contract. A kind changes no rule. */
public enum ContractKind {
    PENETRATE,
    EXTRACT,
    SABOTAGE,
    SURVEIL
}
