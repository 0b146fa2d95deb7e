;;; Everything that a cart knows about the deck's firmware.
;;;
;;; A game defines (game-key key gesture), and calls (keys-start) from its cart-init. It defines and exports
;;; whichever hooks it wants: cart-init, cart-unload, (on-mission-accepted id kind threat) and on-sweep-beat.
;;; The display calls are published, and are called directly. Every other call goes through `firmware`, so that a
;;; cart still plays on a deck that lacks it.

(external cell-set cell-print cell-clear-cart-region cell-cols cell-rows-usable
          half-block-set half-block-rect half-block-clear present yield)

(external register-cell-type
          mission-contract-id mission-contract-kind mission-contract-threat
          mission-complete mission-fail abandon-mission world-trace world-handle? *world*
          deck-reputation deck-credits phase-chain-write phase-chain-read
          register-capabilities mission-contributions emacs-extend-grammar emacs-extend-vocabulary
          psg-tone psg-noise psg-envelope psg-silence psg-reg-write
          music-define music-play music-fade music-stop music-current
          cipher-grammar cipher-set-beat cipher-push-event cipher-emit cipher-say aux-status-render)

;; (firmware music-play 0) makes an optional call. Where the deck lacks it, this is nil and no argument is evaluated.
(defmacro firmware (call . arguments)
  `(if (bound? ',call) (,call ,@arguments)))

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
  (if handlers (register-cell-type 'system handlers)))

(defn on-key (code type)
  (for (key 0 KEY-COUNT)
    (if (is code (blob-ref *key-codes* key))
        (for (gesture 0 3)
          (if (is type (blob-ref *key-codes* (+ KEY-COUNT gesture)))
              (game-key key gesture))))))

(export on-key)

;;; Missions. The readers are nil with no contract. The preview's contract has only an id: the mission, from 1.

(defn contract-id () (firmware mission-contract-id))
;; A symbol: PENETRATE, EXTRACT, SABOTAGE or SURVEIL.
(defn contract-kind () (firmware mission-contract-kind))
(defn contract-threat () (firmware mission-contract-threat))

;; The firmware raises if a result is reported outside a mission, and a result ends the contract.
(defn report-success (credits reputation)
  (if (contract-id) (firmware mission-complete credits reputation)))

(defn report-failure ()
  (if (contract-id) (firmware mission-fail)))

(defn report-abandoned ()
  (if (contract-id) (firmware abandon-mission)))

;; The firmware's own trace meter, or 0 if it has none.
(defn firmware-trace ()
  (or (if (firmware world-handle? *world*) (firmware world-trace *world*)) 0))

;;; Deck state. On a deck that does not say, nothing is locked or unaffordable.

(defconst UNLIMITED 999999)

(defn operator-reputation () (or (firmware deck-reputation) UNLIMITED))
(defn operator-credits () (or (firmware deck-credits) UNLIMITED))

;; The phase chain holds 256 bytes across a cart swap. It reads as nil until something has been written.
(defconst PHASE-CHAIN-BYTES 256)

(defn save-phase-chain (blob) (firmware phase-chain-write blob))
(defn saved-phase-chain () (firmware phase-chain-read))
