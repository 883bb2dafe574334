// Two tables as a GM keeps them in their notes. A d1 gives a count that a test can name.
export const WILDS = `## Wilds

| d20 | Encounter |
|---|---|
| 1-8 | 7d1 wolves and 1 dire wolf. They want the mule. |
| 9-12 | A body. Roll on the Dead Explorer table. |
| 13-16 | 2d1 nilbogs and 3d1 zombies; thorns deal 1d6 piercing damage |
| 17-19 | Roll on the Lost City table |
| 20 | Roll twice |

## Dead Explorer

| d2 | Result |
|---|---|
| 1 | A halfling with 3d6 × 10 gp |
| 2 | A dwarf with 2d6 × 10 gp |`;
