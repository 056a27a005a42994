army: terminators
chapter: Dark Angels
colours: [bone, dark-green]
squads:
  - name: Cloud Runner
    names: [Cloud Runner, Weasel Fierce, Lame Bear, Bloody Moon, Wisdom Keeper]
    models: [captain, sergeant, sergeant, sergeant, librarian]
    wargear:
      Lame Bear: [assault-cannon, power-glove]
      Bloody Moon: [flamer, chain-fist]
    # Beyond the one that comes with every cannon.
    reloads:
      Lame Bear: [assault-cannon, assault-cannon]
      Bloody Moon: [flamer]
