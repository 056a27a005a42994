# The mission generator's D6, from 1 to 6.
faces: [reconnaissance, establish-perimeter, defend-perimeter, raid, escape, search-and-destroy]
