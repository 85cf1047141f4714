// The course in Spanish, machine-made.
import type { courseTexts } from '../../features/course/texts.js';
import type { Message } from '../../core/texts/format.js';

export const course: Record<keyof typeof courseTexts, Message> = {
  courseHeading: 'Aprende el solitario',
  levelNumber: 'Nivel {number}',
  levelOf: '{number} de {count}',
  map: 'Mapa',
  closeMap: 'Volver',
  levelsWon: 'Ganados: {won} de {count}',
  nextLevel: 'Siguiente',
  showTrick: 'Ver cómo',
  hideTrick: 'Ocultar',
  trickPicture: 'El truco en movimiento: {jumps}.',
  courseComplete: 'Has ganado todos los niveles.',

  blockOf: 'Bloque {number} de {count}.',
  blockHoles: 'El bloque es {holes}. Ayudante: {helpers}.',
  howThree:
    'La ayudante salta la más cercana del trío. La ficha lejana salta al hueco y la ayudante vuelve.',
  howSix: 'La fila de atrás salta la de delante. Luego quita ese trío con la ayudante.',
  howCrowdedSix:
    'La ayudante de fuera salta la del medio. Llena los dos huecos desde atrás y quita el trío que queda.',
  howEll:
    'La ayudante abre un hueco para la esquina. Los dos extremos saltan hacia la esquina. Luego sal de ella y vuelve la ayudante.',
  howJumps: 'Un último salto. El centro es el final clásico.',
  howLastOnRing: 'Un último salto, al anillo.',
  leftPlan: 'Eso se sale del plan.',
  backToPlan: 'Volver al plan',

  summitWon: '¡Lo has logrado! Todo el tablero, sin ayuda.',
  summitNote:
    'De 32 fichas a una. Los mismos bloques vacían cualquier tablero de madera como este.',
  summitMedal: 'Medalla del tablero lleno',
  summitAided:
    'Las pistas y «Evaluar cada salto» cuentan como ayuda. Gana sin ellas para lograr la medalla.',

  chapterFirstJumps: 'Primeros saltos',
  levelOneJump: 'Un salto',
  whyOneJump: 'Una ficha salta sobre su vecina y la retira. Así se vacía el tablero.',
  levelTwoJumps: 'Deja solo una',
  whyTwoJumps:
    'Pulsa una ficha y luego el hueco donde cae. Cada salto retira una, hasta que queda una sola.',
  levelChain: 'Una cadena',
  whyChain:
    'Una ficha que puede seguir saltando se queda en tu mano. Toda la cadena es una jugada.',
  levelStranded: 'No dejes ninguna atrás',
  whyStranded:
    'Una ficha sin vecinas no puede saltar ni ser retirada. Salta hacia la que está sola.',
  levelRing: 'El anillo',
  whyRing: 'La última ficha debe acabar en el anillo. Ahora importa cuál salta.',
  levelBackwards: 'Piensa al revés',
  whyBackwards:
    'El último salto debe caer en el anillo. Mira de dónde puede venir y lleva allí dos fichas.',
  levelPar: 'El par',
  whyPar:
    'El par, el mínimo de jugadas para ganar, da la tercera estrella. Las cadenas largas ahorran jugadas.',

  chapterBlocks: 'Bloques',
  levelThree: 'El trío',
  whyThree: 'Una ficha ayudante (◆) quita tres en fila y acaba donde empezó. Nada más cambia.',
  levelThreeTurned: 'El trío, girado',
  whyThreeTurned:
    'El truco vale en cualquier dirección. La ayudante está junto a un extremo, con un hueco enfrente.',
  levelThreeMirrored: 'El trío, en espejo',
  whyThreeMirrored:
    'El tablero lleno no tiene contornos: aprende a verlos. Busca el trío y su ayudante.',
  levelSix: 'El seis',
  whySix: 'Un seis son dos filas de tres. Una salta la otra y queda un trío, que ya conoces.',
  levelSixTurned: 'El seis, girado',
  whySixTurned:
    'Un seis llena un brazo del tablero. Salta hacia el centro, donde espera la ayudante.',
  levelSixMirrored: 'El seis, en espejo',
  whySixMirrored:
    'La ayudante puede esperar en cualquier extremo. Siempre empieza el trío por el suyo.',
  levelEll: 'La L',
  whyEll:
    'Una L son seis fichas en esquina. La ayudante salta la primera y la última, y acaba donde empezó.',
  levelEllTurned: 'La L, girada',
  whyEllTurned:
    'Busca primero la esquina. La ayudante abre un hueco en el lado largo para la ficha de la esquina.',
  levelEllMirrored: 'La L, en espejo',
  whyEllMirrored:
    'Esta L dobla al otro lado. El orden es igual: ayudante, esquina, los dos extremos, esquina, ayudante.',
  levelCrowdedSix: 'Un seis sin sitio',
  whyCrowdedSix:
    'Dos fichas estorban. Como ayudantes hacen sitio, y sus huecos se vuelven a llenar.',
  levelTwoThrees: 'Dos tríos',
  whyTwoThrees: 'Quitar un bloque deja el resto igual. Así puedes pensar en un bloque cada vez.',
  levelThreeAndSix: 'Un trío y un seis',
  whyThreeAndSix:
    'Una ayudante puede ser de otro bloque. Aquí una ficha del seis ayuda con el trío y vuelve a tiempo.',
  levelSixAndEll: 'Un seis y una L',
  whySixAndEll: 'Así acaba el tablero lleno. Si conoces el final, sabes adónde ir.',

  chapterFullBoard: 'El tablero lleno',
  levelBlockByBlock: 'Bloque a bloque',
  whyBlockByBlock: '32 fichas son solo seis bloques y un último salto. Ya los conoces todos.',
  levelPlan: 'Solo el plan',
  whyPlan:
    'Dos tríos abren el centro y tres seises vacían los brazos, desde arriba en sentido horario. Al final, la L.',
  levelBareBoard: 'Sin ayuda',
  whyBareBoard:
    'Salta desde arriba al centro: es el primer trío. Luego el trío a la derecha del centro, los seises de arriba, derecha y abajo (sin sitio), y la L.',

  chapterTriangle: 'El triángulo',
  levelSlopes: 'En diagonal',
  whySlopes:
    'Aquí las fichas saltan por las filas y las dos diagonales. Cada una tiene hasta seis vecinas.',
  levelSweep: 'De una pasada',
  whySweep: 'Más direcciones dan cadenas más largas. Una ficha puede retirar todas las demás.',
  levelCorner: 'La esquina',
  whyCorner: 'Nada salta sobre una esquina. Su ficha debe salir sola, mientras tenga una vecina.',
  levelInnerThree: 'En grupo',
  whyInnerThree:
    'Las fichas sueltas del borde son las más difíciles de recoger. Mantén unido el grupo.',
  levelThreeCorners: 'Tres esquinas',
  whyThreeCorners:
    'Cada ficha de esquina necesita una vecina para salir. Libéralas mientras las tengan.',
  levelFullTriangle: 'El triángulo lleno',
  whyFullTriangle: 'Saca pronto las fichas de las esquinas: allí no se pueden retirar.',
  levelBackHome: 'Vuelta a casa',
  whyBackHome:
    'Acaba en el hueco que empezó vacío. Solo dos saltos caen allí: planea primero el último.',

  chapterFigures: 'Figuras',
  figureSword: 'Espada',
  figureBird: 'Pájaro',
  figureCrab: 'Cangrejo',
  figureRocket: 'Cohete',
  figureStar: 'Estrella',
  figureCandlestick: 'Candelabro',
  figureSquare: 'Cuadrado',
  figureArch: 'Arco',
  figureMask: 'Máscara',
  figureMoth: 'Polilla',
  figureTower: 'Torre',
  whyFigures: 'Desde aquí, busca el par. Gana primero y luego busca saltos que se encadenen.',
  whyOutliers:
    'Las fichas más alejadas se aíslan con facilidad. Decide primero cómo vuelve cada una.',
  whyChains:
    'Las fichas con un hueco tras cada una abren paso a una cadena. Prepararla ahorra jugadas.',
  whyLastJump: 'Pocos saltos caen en el anillo. Elige el último y guarda dos fichas para él.',
  whyEuropean: 'Este tablero tiene cuatro huecos más. Abren nuevos caminos por las esquinas.',
  whyBlocksAgain:
    'Las figuras grandes también esconden bloques. Quitar uno deja un problema menor.',
  whyFirstJump: 'Aquí la mayoría de los primeros saltos pierden. Mira bien antes de saltar.',
  whyLastFigure: '24 fichas y poco sitio. Vacía las puntas mientras tengan vecinas.',
};
