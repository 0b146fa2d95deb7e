; The rules that live above the state blob: contracts and the voice's moments.
; These run the starter cart's data with no display, so they call what a key would and draw nothing.

(include "main.lsp")

; Stands in for the firmware's voice, and keeps every authored line that it is given.
(defn listen ()
  (voice-start)
  (verbatim (set lines-heard ""))
  (verbatim (set cipher-emit (fn () nil)))
  (verbatim (set cipher-say (fn lines (set lines-heard (apply string-append (cons lines-heard lines))) t))))

(defn heard ()
  (verbatim lines-heard))

(defn begin-mission (index)
  (listen)
  (start-career)
  (open-briefing index)
  (open-run "" ""))

(deftest "kind and threat: they choose the chain, with threat first"
  (start-career)
  (accept-contract 99 'EXTRACT 3)
  (check-is (chain-text *chain* NAME-TEXT) "Cold Storage")
  (accept-contract 99 'PENETRATE 3)
  (check-is (chain-text *chain* NAME-TEXT) "Bloodhound")
  (accept-contract 99 'SURVEIL 6)
  (check-is (chain-threat) 6)
  (accept-contract 2 nil nil)
  (check-is (mission) 1))

(deftest "kind and threat: of equally close chains one not yet won comes first, and then the id decides"
  (start-career)
  (check-is (list (closest-chain 10 'SURVEIL 3) (closest-chain 11 'SURVEIL 3)) '(4 5))
  (note-result 4 MOMENT-FLAWED nil)
  (check-is (list (closest-chain 10 'SURVEIL 3) (closest-chain 10 'PENETRATE 3)) '(5 4)))

(deftest "voice moments: HUNTER spawn is the trace first reaching 30"
  (begin-mission 0)
  (trace! 29)
  (play-move WAIT)
  (check (not (string-search (heard) "perimeter")))
  (listen)
  (trace! 30)
  (play-move WAIT)
  (play-move WAIT)
  (check-is (heard) "perimeter. awake."))

(deftest "voice moments: a capability gap is a contract above every chain's threat"
  (listen)
  (start-career)
  (accept-contract 99 'EXTRACT 6)
  (check (not (string-search (heard) "gap.")))
  (accept-contract 99 'EXTRACT 7)
  (check (string-search (heard) "gap.not this one.")))

(deftest "trace: the screen shows the higher of ours and the firmware's"
  (begin-mission 0)
  (trace! 20)
  (check-is (shown-trace) 20)
  (verbatim (set world-handle? (fn (world) t)))
  (verbatim (set world-trace (fn (world) 45)))
  (check-is (shown-trace) 45)
  (trace! 60)
  (check-is (shown-trace) 60))
