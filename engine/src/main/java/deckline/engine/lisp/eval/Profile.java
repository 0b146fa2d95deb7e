package deckline.engine.lisp.eval;

import deckline.engine.form.Origin;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Charges work to the function whose own body did it. */
final class Profile {
    private static final Work.Kind[] KINDS = Work.Kind.values();

    /** What one function has done. */
    static final class Account {
        private final long[] counts = new long[KINDS.length];
        private long calls;
    }

    private final Machine machine;
    private final Map<Origin, Account> accounts = new HashMap<>();
    private final long[] settled = new long[KINDS.length];
    private Account current = new Account();

    Profile(Machine machine) {
        this.machine = machine;
        resume(new Account());
    }

    /** Returns the caller's account. A function with no origin, such as Core's, goes on charging its caller. */
    Account enter(@Nullable Origin function) {
        Account caller = current;
        if (function != null) {
            resume(accounts.computeIfAbsent(function, origin -> new Account()));
            current.calls++;
        }
        return caller;
    }

    void resume(Account account) {
        for (int i = 0; i < KINDS.length; i++) {
            long now = machine.count(KINDS[i]);
            current.counts[i] += now - settled[i];
            settled[i] = now;
        }
        current = account;
    }

    Map<Origin, Share> byFunction() {
        Map<Origin, Share> shares = new HashMap<>();
        accounts.forEach((origin, account) ->
                shares.put(origin, new Share(account.calls, Work.of(kind -> account.counts[kind.ordinal()]))));
        return shares;
    }
}
