; What keeps a run's keys quick: their code is held in the arena, and there is just room for it.

(page-room 3300)
(working-set key-handler)

; All else that those keys can lead to is loaded when it is wanted.
(seldom menu-key draw-screen open-hint age-hint
        refuse inspect-unit orient-assist hold-for-swap end-turns
        spend spending-deed leave-system hunt-everywhere spawn-hunter announce-hunt announce-link
        draw-trace draw-tags draw-idleness draw-dossier draw-forecast-frame draw-next-step)

; That leaves more of the arena to code. The working set's own variables are not packed.
(pack-variables)
