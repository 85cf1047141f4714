// The course in French, machine-made.
import type { courseTexts } from '../../features/course/texts.js';
import type { Message } from '../../core/texts/format.js';

export const course: Record<keyof typeof courseTexts, Message> = {
  courseHeading: 'Apprendre le solitaire',
  levelNumber: 'Niveau {number}',
  levelOf: '{number} sur {count}',
  map: 'Carte',
  closeMap: 'Retour',
  levelsWon: 'Gagnés\u00a0: {won} sur {count}',
  nextLevel: 'Suivant',
  showTrick: 'Montrer',
  hideTrick: 'Masquer',
  trickPicture: 'L’astuce en mouvement\u00a0: {jumps}.',
  courseComplete: 'Vous avez gagné tous les niveaux.',

  blockOf: 'Bloc {number} sur {count}.',
  blockHoles: 'Le bloc est {holes}. Assistant\u00a0: {helpers}.',
  howThree:
    'L’assistant saute le plus proche des trois. Le pion du fond saute dans le vide, et l’assistant revient.',
  howSix: 'La rangée du fond saute celle de devant. Puis videz ce trio avec l’assistant.',
  howCrowdedSix:
    'L’assistant du bord saute celui du milieu. Comblez les deux vides depuis le fond, puis videz le trio restant.',
  howEll:
    'L’assistant fait un vide pour le pion du coin. Les deux bouts sautent vers le coin. Puis sortez du coin, et ramenez l’assistant.',
  howJumps: 'Un dernier saut. Le centre est l’arrivée classique.',
  howLastOnRing: 'Un dernier saut, dans l’anneau.',
  leftPlan: 'Cela s’écarte du plan.',
  backToPlan: 'Revenir au plan',

  summitWon: 'Bravo\u00a0! Tout le plateau, sans aide.',
  summitNote: 'De 32 pions à un seul. Les mêmes blocs vident tout plateau en bois de cette forme.',
  summitMedal: 'Médaille du plateau plein',
  summitAided:
    'Les indices et « Juger chaque saut » sont une aide. Gagnez sans eux pour la médaille.',

  chapterFirstJumps: 'Premiers sauts',
  levelOneJump: 'Un saut',
  whyOneJump: 'Un pion saute son voisin et le prend. C’est ainsi que le plateau se vide.',
  levelTwoJumps: 'N’en laisser qu’un',
  whyTwoJumps:
    'Appuyez sur un pion, puis sur son trou d’arrivée. Chaque saut prend un pion, jusqu’au dernier.',
  levelChain: 'Une chaîne',
  whyChain: 'Un pion qui peut encore sauter reste en main. Toute la chaîne compte pour un coup.',
  levelStranded: 'N’oublier aucun pion',
  whyStranded:
    'Un pion sans voisin ne peut ni sauter ni être pris. Sautez donc vers le pion isolé.',
  levelRing: 'L’anneau',
  whyRing: 'Le dernier pion doit finir dans l’anneau. Le choix du pion qui saute compte donc.',
  levelBackwards: 'Penser à rebours',
  whyBackwards:
    'Le dernier saut doit finir dans l’anneau. Voyez d’où il peut venir, et amenez-y deux pions.',
  levelPar: 'Le par',
  whyPar:
    'Le par, le moins de coups pour gagner, vaut la troisième étoile. Les longues chaînes en épargnent.',

  chapterBlocks: 'Blocs',
  levelThree: 'Le trio',
  whyThree:
    'Un pion assistant (◆) vide trois pions alignés et revient à sa place. Rien d’autre ne change.',
  levelThreeTurned: 'Le trio, tourné',
  whyThreeTurned:
    'L’astuce marche dans tous les sens. L’assistant est à côté d’un bout, avec un trou en face.',
  levelThreeMirrored: 'Le trio, en miroir',
  whyThreeMirrored:
    'Le plateau plein n’a pas de contours\u00a0: apprenez à les voir. Trouvez le trio et son assistant.',
  levelSix: 'Le six',
  whySix: 'Un six, ce sont deux rangées de trois. L’une saute l’autre, et il reste un trio connu.',
  levelSixTurned: 'Le six, tourné',
  whySixTurned: 'Un six remplit un bras du plateau. Sautez vers le centre, où attend l’assistant.',
  levelSixMirrored: 'Le six, en miroir',
  whySixMirrored:
    'L’assistant peut attendre à l’un ou l’autre bout. Il entame toujours le trio de son côté.',
  levelEll: 'Le L',
  whyEll:
    'Un L, ce sont six pions en coin. L’assistant saute en premier et en dernier, et revient à sa place.',
  levelEllTurned: 'Le L, tourné',
  whyEllTurned:
    'Trouvez d’abord le coin. L’assistant ouvre un trou dans le grand côté, pour le pion du coin.',
  levelEllMirrored: 'Le L, en miroir',
  whyEllMirrored:
    'Ce L est inversé. L’ordre reste le même\u00a0: assistant, coin, les deux bouts, coin, assistant.',
  levelCrowdedSix: 'Un six à l’étroit',
  whyCrowdedSix:
    'Deux pions gênent. Ces assistants font de la place, puis leurs trous se remplissent.',
  levelTwoThrees: 'Deux trios',
  whyTwoThrees: 'Un bloc vidé laisse le reste intact. Vous pouvez donc penser à un bloc à la fois.',
  levelThreeAndSix: 'Un trio et un six',
  whyThreeAndSix:
    'Un assistant peut venir d’un autre bloc. Ici, un pion du six aide au trio et revient à temps.',
  levelSixAndEll: 'Un six et un L',
  whySixAndEll: 'Ainsi finit le plateau plein. Connaître la fin, c’est savoir où aller.',

  chapterFullBoard: 'Le plateau plein',
  levelBlockByBlock: 'Bloc par bloc',
  whyBlockByBlock:
    '32 pions, ce ne sont que six blocs et un dernier saut. Vous les connaissez tous.',
  levelPlan: 'Le plan seul',
  whyPlan:
    'Deux trios ouvrent le centre, trois six vident les bras, du haut en sens horaire. Le L vient en dernier.',
  levelBareBoard: 'Sans aide',
  whyBareBoard:
    'Sautez d’en haut vers le centre : c’est le premier trio. Puis le trio à droite du centre, les six du haut, de droite, du bas (à l’étroit), et le L.',

  chapterTriangle: 'Le triangle',
  levelSlopes: 'En oblique',
  whySlopes:
    'Ici, les pions sautent le long des rangées et des deux obliques. Chacun a donc jusqu’à six voisins.',
  levelSweep: 'D’un seul coup',
  whySweep:
    'Plus de directions font des chaînes plus longues. Un pion peut prendre tous les autres.',
  levelCorner: 'Le coin',
  whyCorner:
    'Rien ne saute par-dessus un coin. Son pion doit en sortir seul, tant qu’il a un voisin.',
  levelInnerThree: 'La foule',
  whyInnerThree: 'Les pions isolés au bord sont les plus durs à prendre. Gardez le groupe uni.',
  levelThreeCorners: 'Trois coins',
  whyThreeCorners:
    'Chaque pion de coin a besoin d’un voisin pour sortir. Libérez-les tant qu’il en reste.',
  levelFullTriangle: 'Le triangle plein',
  whyFullTriangle: 'Sortez tôt les pions des coins\u00a0: on ne peut pas les y prendre.',
  levelBackHome: 'Retour au départ',
  whyBackHome:
    'Finissez dans le trou vide au départ. Seuls deux sauts y mènent\u00a0: prévoyez d’abord le dernier.',

  chapterFigures: 'Figures',
  figureSword: 'Épée',
  figureBird: 'Oiseau',
  figureCrab: 'Crabe',
  figureRocket: 'Fusée',
  figureStar: 'Étoile',
  figureCandlestick: 'Chandelier',
  figureSquare: 'Carré',
  figureArch: 'Arche',
  figureMask: 'Masque',
  figureMoth: 'Papillon',
  figureTower: 'Tour',
  whyFigures: 'Désormais, visez le par. Gagnez d’abord, puis cherchez des sauts qui s’enchaînent.',
  whyOutliers:
    'Les pions les plus éloignés s’isolent vite. Décidez d’abord comment chacun revient.',
  whyChains:
    'Des pions suivis chacun d’un trou tracent une chaîne. En préparer une épargne des coups.',
  whyLastJump:
    'Peu de sauts finissent dans l’anneau. Choisissez le dernier, et gardez-lui deux pions.',
  whyEuropean:
    'Ce plateau a quatre trous de plus. Ils ouvrent de nouveaux chemins autour des coins.',
  whyBlocksAgain: 'Les grandes figures cachent aussi des blocs. En vider un réduit le problème.',
  whyFirstJump: 'Ici, la plupart des premiers sauts perdent. Regardez bien avant de sauter.',
  whyLastFigure: '24 pions et peu de place. Videz les pointes tant qu’elles ont des voisins.',
};
