# Your own titles, hulks and story lines. A list here replaces the built-in list of that name;
# leave one out to keep ours.
format: 1
kind: names
id: story

# One word is drawn from each list, and any phrase can use it as {{ place }} and so on.
# The built-in lists are adjective, noun, vessel, woe, place, span and age.
words:
  place: [Little Whinging Secundus, Port Misery, New Grimsby]

hulks:
  - Landlord's Revenge
  - "{{ adjective }} Kettle"     # a phrase that starts with {{ needs quotes

# Phrases can also use the hulk's name, and the two sides as {{ us }} and {{ them }}.
openings:
  - The {{ hulk }} has been sighted off {{ place }}, and the {{ us }} drew the short straw.
# titles: [...]
# closings: [...]
