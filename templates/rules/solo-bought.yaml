# House rules for an enemy that is bought with points, in place of the steps of the same name in
# solo.yaml. A step whose text comes out empty is not printed.

solo-reinforce:
  topic: solo
  title: '{{ "Reinforce" if enemy.entries else "Set up" }}'
  text: >-
    {% if enemy.entries %}Take {{ "the next " ~ enemy.models_a_turn if enemy.models_a_turn else "all" }}
    of the {{ them }} who are still off the board, in the order of their sheet. Put one outside their open entry
    that is nearest to any of the {{ us }}, the next outside the second nearest, and so on, going round again
    if there are more. They step on after those on the board have acted†.
    {% else %}Before play, deal the {{ them }} out among their areas one at a time, in the order of their
    sheet, each facing the nearest way in. No more arrive†.{% endif %}

solo-convert: {topic: solo, text: '{{ "" }}'}
