; What only the studio asks of the rules. None of it goes into a cart.

(expose move-unit move-cell move-target)
