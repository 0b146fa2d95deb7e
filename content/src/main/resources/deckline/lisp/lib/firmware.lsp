;;; Everything that a cart knows about the deck's firmware.
;;;
;;; A game defines (game-key key gesture), and calls (keys-start) from its cart-init. It defines and exports
;;; whichever hooks it wants: cart-init, cart-unload and on-sweep-beat. `on-contract` defines on-mission-accepted.
;;; The display calls are published, and are called directly. Every other call goes through `firmware`, so that a
;;; cart still plays on a deck where it is missing or raises. An answer that makes no sense counts as no answer.

(external cell-set cell-print cell-clear-cart-region cell-cols cell-rows-usable
          half-block-set half-block-rect half-block-clear present yield)

(external register-cell-type
          mission-contract-id mission-contract-kind mission-contract-threat
          mission-complete mission-fail abandon-mission world-trace world-handle? *world*
          deck-reputation deck-credits phase-chain-write phase-chain-read cart-save cart-load
          register-capabilities mission-contributions emacs-extend-grammar emacs-extend-vocabulary
          psg-tone psg-noise psg-envelope psg-silence psg-reg-write
          music-define music-play music-fade music-stop music-current
          cipher-grammar cipher-set-beat cipher-push-event cipher-emit cipher-say aux-status-render)

;; No call answers with a list, and `try` gives one for an error.
(defn %attempt (call)
  (let answer (try call))
  (if (atom answer) answer))

;; (firmware music-play 0) makes an optional call, and is nil if that raises. Where the deck lacks the call, no
;; argument is evaluated. Otherwise they are evaluated first, so that the game's own mistakes are not hidden.
(defmacro firmware (call . arguments)
  (let names (map (fn (argument) (gensym)) arguments))
  (let place -1)
  `(if ,call
       (do ,@(map (fn (name) (set place (+ place 1)) `(let ,name ,(nth arguments place))) names)
           (%attempt (fn () (,call ,@names))))))

;; The same, with the arguments in a list.
(defn firmware-apply (call arguments)
  (if call (%attempt (fn () (apply call arguments)))))

(defconst MOST-EXACT 16777215)

;; `answer` if it is a whole number within these bounds, or else nil.
(defn whole-within (answer least most)
  (if (and (is (type-of answer) :number) (<= least answer) (<= answer most) (is answer (floor answer))) answer))

(definline as-blob (answer) (if (blob? answer) answer))

;;; Display

(defconst SCREEN-COLUMNS 128)

(defn clear-screen ()
  (cell-clear-cart-region)
  (half-block-clear))

;; Shows what has been drawn so far, and lets the firmware run: one frame of an animation or of a long think.
(defn show-frame ()
  (present)
  (yield))

;;; Keys. A digit key is its digit. Only INFO has a double tap and a long press.

(defenum KEY-0 KEY-1 KEY-2 KEY-3 KEY-4 KEY-5 KEY-6 KEY-7 KEY-8 KEY-9
         KEY-CAR KEY-CDR KEY-CONS KEY-NIL KEY-EVAL KEY-QUOTE KEY-LAMBDA KEY-APPLY
         KEY-ATOM KEY-EQ KEY-BACK KEY-LINK KEY-SYS KEY-INFO KEY-COUNT)
(defenum GESTURE-TAP GESTURE-DOUBLE GESTURE-LONG)

;; From the device profile: the event name of each key, then of INFO's double tap and long press.
;; The list is empty if the profile sends every key to on-key.
(defdata *key-events*)
;; From the device profile: on-key's number for each key, then its type for each gesture.
(defdata *key-codes*)

;; Past KEY-INFO, an event's index counts INFO's gestures.
(defn key-handler (event)
  (fn () (if (< event KEY-INFO)
             (game-key event GESTURE-TAP)
             (game-key KEY-INFO (- event KEY-INFO)))))

(defn keys-start ()
  (let handlers nil)
  (let event 0)
  (dolist (name (if (bound? 'register-cell-type) (blob-form *key-events*)))
    (set handlers (cons (cons (string->symbol name) (key-handler event)) handlers))
    (set event (+ event 1)))
  (if handlers (firmware register-cell-type 'system handlers)))

;; The type that has come with a key other than INFO, and so may mean a release, as a bit for each gesture.
(defvar *doubted-gestures* 0)

(defn on-key (code type)
  (for (key 0 KEY-COUNT)
    (if (is code (blob-ref *key-codes* key))
        (for (gesture 0 3)
          (if (is type (blob-ref *key-codes* (+ KEY-COUNT gesture)))
              (cond ((bit? *doubted-gestures* gesture) nil)
                    ((or (is gesture GESTURE-TAP) (is key KEY-INFO)) (game-key key gesture))
                    (else (add! *doubted-gestures* gesture))))))))

(export on-key)

;;; Deck state. On a deck that does not say, nothing is locked or unaffordable.

(defconst UNLIMITED 999999)

(defn operator-reputation () (or (whole-within (firmware deck-reputation) 0 MOST-EXACT) UNLIMITED))
(defn operator-credits () (or (whole-within (firmware deck-credits) 0 MOST-EXACT) UNLIMITED))

;; The phase chain holds 256 bytes across a cart swap. It reads as nil until something has been written.
(defconst PHASE-CHAIN-BYTES 256)

(defn save-phase-chain (blob) (firmware phase-chain-write blob))
(defn saved-phase-chain ()
  (let chain (as-blob (firmware phase-chain-read)))
  (if (and chain (<= PHASE-CHAIN-BYTES (blob-length chain))) chain))

;; The cart's own save, of at most 4 KiB. lib/progress.lsp gives it a layout.
(defn write-save (blob) (firmware cart-save blob))
(defn read-save () (as-blob (firmware cart-load)))

;; The firmware's own trace meter, or 0 if it has none.
(defn firmware-trace () (if (firmware world-handle? *world*) (world-trace-level) 0))

(seldom world-trace-level)
(defn world-trace-level ()
  (let trace (firmware world-trace *world*))
  (or (and trace (is (type-of trace) :number) (whole-within (floor trace) 0 100)) 0))

;;; Missions. The readers are nil with no contract. The preview's contract has only an id: the mission, from 1.

;; An id need not be exact, since it only tells contracts apart.
(defn as-id (answer) (whole-within answer 1 4294967296))
(defn as-kind (answer) (car (member answer '(PENETRATE EXTRACT SABOTAGE SURVEIL))))
(defn as-threat (answer) (whole-within answer 1 99))

(defn contract-id () (as-id (firmware mission-contract-id)))
(defn contract-kind () (as-kind (firmware mission-contract-kind)))
(defn contract-threat () (as-threat (firmware mission-contract-threat)))

;; (on-contract (id kind threat) …) is what to do when a contract is accepted while the cart runs.
(defmacro on-contract (terms . body)
  `(do (defn on-mission-accepted (%id %kind %threat)
         (when (as-id %id)
           (let ,(nth terms 0) %id)
           (let ,(nth terms 1) (as-kind %kind))
           (let ,(nth terms 2) (as-threat %threat))
           ,@body))
       (export on-mission-accepted)))

;; What is being played, for whatever records a playtest: under the cart's own board, the deck knows nothing of it.
;; The count of attempts goes round from 1 to 255, and the mission, from 1, takes two bytes.
(defenum ATTEMPT-COUNT ATTEMPT-MISSION ATTEMPT-MISSION-HIGH ATTEMPT-ENDING ATTEMPT-SIZE)
(defenum ATTEMPT-OPEN ATTEMPT-COMPLETE ATTEMPT-FAILED ATTEMPT-ABANDONED)
(defvar *attempt* nil)
(export *attempt*)

;; Call it whenever a mission starts, starts again or is resumed, with its place on the cart, from 0.
(defn report-start (index)
  (let count (if *attempt* (blob-ref *attempt* ATTEMPT-COUNT) 0))
  (set *attempt* (make-blob ATTEMPT-SIZE))
  (blob-set! *attempt* ATTEMPT-COUNT (+ (mod count 255) 1))
  (blob-set! *attempt* ATTEMPT-MISSION (mod (+ index 1) 256))
  (blob-set! *attempt* ATTEMPT-MISSION-HIGH (div (+ index 1) 256)))

(definline %end-attempt (ending) (if *attempt* (blob-set! *attempt* ATTEMPT-ENDING ending)))

;; The firmware raises if a result is reported outside a mission, and a result ends the contract.
(defn report-success (credits reputation)
  (%end-attempt ATTEMPT-COMPLETE)
  (if (contract-id) (firmware mission-complete credits reputation)))

(defn report-failure ()
  (%end-attempt ATTEMPT-FAILED)
  (if (contract-id) (firmware mission-fail)))

(defn report-abandoned ()
  (%end-attempt ATTEMPT-ABANDONED)
  (if (contract-id) (firmware abandon-mission)))
