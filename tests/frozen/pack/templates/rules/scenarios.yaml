# Your own wording. A file under a pack's templates/ folder lies over the built-in file of the same
# name, phrase by phrase: rules/ holds the rules, and words/ the headings and labels on the pages.
# The phrases are Jinja. They cannot run code or read files.

# This changes one rule's heading and sentence, and keeps the rest of it.
enter:
  title: They come from the dark
  text: The {{ they }} arrive at {{ entries|listed("or") }}.

# This adds a rule that any scenario in the pack can name, as `- name: lights-out`.
lights-out:
  topic: special            # objective, forces, deployment, special, victory or reference
  title: Lights out
  with: {squares: 8}        # figures that a scenario may change
  text: Nobody can see further than {{ squares }} squares.
