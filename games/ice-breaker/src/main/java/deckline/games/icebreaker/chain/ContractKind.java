package deckline.games.icebreaker.chain;

/** The kinds of contract, in the order of the cart's names for them. A kind changes no rule. */
public enum ContractKind {
    PENETRATE,
    EXTRACT,
    SABOTAGE,
    SURVEIL
}
