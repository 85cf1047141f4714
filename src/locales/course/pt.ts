// The course in Portuguese (Brazilian usage), machine-made.
import type { courseTexts } from '../../features/course/texts.js';
import type { Message } from '../../core/texts/format.js';

export const course: Record<keyof typeof courseTexts, Message> = {
  courseHeading: 'Aprenda o resta um',
  levelNumber: 'Nível {number}',
  levelOf: '{number} de {count}',
  map: 'Mapa',
  closeMap: 'Voltar',
  levelsWon: 'Vencidos: {won} de {count}',
  nextLevel: 'Próximo',
  showTrick: 'Ver como',
  hideTrick: 'Ocultar',
  trickPicture: 'O truque em movimento: {jumps}.',
  courseComplete: 'Você venceu todos os níveis.',

  blockOf: 'Bloco {number} de {count}.',
  blockHoles: 'O bloco é {holes}. Ajudante: {helpers}.',
  howThree:
    'A ajudante salta a mais próxima do trio. A peça distante salta para o vão e a ajudante volta.',
  howSix: 'A fila de trás salta a da frente. Depois limpe esse trio com a ajudante.',
  howCrowdedSix:
    'A ajudante de fora salta a do meio. Preencha os dois vãos com a fila de trás e limpe o trio que sobra.',
  howEll:
    'A ajudante abre um vão para o canto. As duas pontas saltam rumo ao canto. Depois saia do canto e traga a ajudante.',
  howJumps: 'Um último salto. O centro é o final clássico.',
  howLastOnRing: 'Um último salto, para o anel.',
  leftPlan: 'Isso sai do plano.',
  backToPlan: 'Voltar ao plano',

  summitWon: 'Você conseguiu! O tabuleiro inteiro, sem ajuda.',
  summitNote: 'De 32 peças a uma. Os mesmos blocos limpam qualquer tabuleiro de madeira como este.',
  summitMedal: 'Medalha do tabuleiro cheio',
  summitAided:
    'As dicas e “Avaliar cada salto” contam como ajuda. Vença sem elas para ganhar a medalha.',

  chapterFirstJumps: 'Primeiros saltos',
  levelOneJump: 'Um salto',
  whyOneJump: 'Uma peça salta sobre a vizinha e a retira. É assim que o tabuleiro se esvazia.',
  levelTwoJumps: 'Deixe só uma',
  whyTwoJumps:
    'Toque em uma peça e depois na casa onde ela cai. Cada salto retira uma, até restar só uma.',
  levelChain: 'Uma sequência',
  whyChain: 'Uma peça que pode saltar de novo fica na sua mão. A sequência toda é um só lance.',
  levelStranded: 'Nenhuma fica para trás',
  whyStranded: 'Uma peça sem vizinhas não salta nem é retirada. Então salte em direção à isolada.',
  levelRing: 'O anel',
  whyRing: 'A última peça deve terminar no anel. Agora importa qual delas salta.',
  levelBackwards: 'Pense ao contrário',
  whyBackwards:
    'O último salto deve cair no anel. Veja de onde ele pode vir e leve duas peças até lá.',
  levelPar: 'O par',
  whyPar:
    'O par, o mínimo de lances para vencer, dá a terceira estrela. Sequências longas poupam lances.',

  chapterBlocks: 'Blocos',
  levelThree: 'O trio',
  whyThree: 'Uma peça ajudante (◆) limpa três em fila e termina onde começou. Nada mais muda.',
  levelThreeTurned: 'O trio, girado',
  whyThreeTurned:
    'O truque vale em qualquer direção. A ajudante fica ao lado de uma ponta, com uma casa vazia em frente.',
  levelThreeMirrored: 'O trio, espelhado',
  whyThreeMirrored:
    'O tabuleiro cheio não tem contornos: aprenda a vê-los. Ache o trio e sua ajudante.',
  levelSix: 'O seis',
  whySix: 'Um seis são duas filas de três. Uma salta a outra e sobra um trio, que você já conhece.',
  levelSixTurned: 'O seis, girado',
  whySixTurned: 'Um seis enche um braço do tabuleiro. Salte para o centro, onde a ajudante espera.',
  levelSixMirrored: 'O seis, espelhado',
  whySixMirrored: 'A ajudante pode esperar em qualquer ponta. Ela sempre começa o trio pela sua.',
  levelEll: 'O L',
  whyEll:
    'Um L são seis peças em um canto. A ajudante salta primeiro e por último, e termina onde começou.',
  levelEllTurned: 'O L, girado',
  whyEllTurned:
    'Ache primeiro o canto. A ajudante abre uma casa no lado longo para a peça do canto.',
  levelEllMirrored: 'O L, espelhado',
  whyEllMirrored:
    'Este L dobra para o outro lado. A ordem é igual: ajudante, canto, as duas pontas, canto, ajudante.',
  levelCrowdedSix: 'Um seis sem espaço',
  whyCrowdedSix:
    'Duas peças atrapalham. Como ajudantes abrem espaço, e suas casas se enchem de novo.',
  levelTwoThrees: 'Dois trios',
  whyTwoThrees: 'Limpar um bloco deixa o resto igual. Assim você pensa em um bloco de cada vez.',
  levelThreeAndSix: 'Um trio e um seis',
  whyThreeAndSix:
    'Uma ajudante pode ser de outro bloco. Aqui uma peça do seis ajuda no trio e volta a tempo.',
  levelSixAndEll: 'Um seis e um L',
  whySixAndEll: 'É assim que o tabuleiro cheio termina. Quem conhece o final sabe aonde ir.',

  chapterFullBoard: 'O tabuleiro cheio',
  levelBlockByBlock: 'Bloco a bloco',
  whyBlockByBlock: '32 peças são só seis blocos e um último salto. Você já conhece todos.',
  levelPlan: 'Só o plano',
  whyPlan:
    'Dois trios abrem o centro e três seis limpam os braços, de cima em sentido horário. Por fim, o L.',
  levelBareBoard: 'Sem ajuda',
  whyBareBoard:
    'Salte de cima para o centro: é o primeiro trio. Depois o trio à direita do centro, os seis de cima, da direita e de baixo (sem espaço), e o L.',

  chapterTriangle: 'O triângulo',
  levelSlopes: 'Na diagonal',
  whySlopes:
    'Aqui as peças saltam pelas filas e pelas duas diagonais. Cada uma tem até seis vizinhas.',
  levelSweep: 'De uma vez',
  whySweep: 'Mais direções dão sequências mais longas. Uma peça pode retirar todas as outras.',
  levelCorner: 'O canto',
  whyCorner: 'Nada salta sobre um canto. A peça dali deve sair sozinha, enquanto tem uma vizinha.',
  levelInnerThree: 'Em grupo',
  whyInnerThree: 'Peças soltas na borda são as mais difíceis de recolher. Mantenha o grupo unido.',
  levelThreeCorners: 'Três cantos',
  whyThreeCorners:
    'Cada peça de canto precisa de uma vizinha para sair. Solte-as enquanto há vizinhas.',
  levelFullTriangle: 'O triângulo cheio',
  whyFullTriangle: 'Tire cedo as peças dos cantos: ali elas não podem ser retiradas.',
  levelBackHome: 'De volta para casa',
  whyBackHome:
    'Termine na casa que começou vazia. Só dois saltos caem ali: planeje primeiro o último.',

  chapterFigures: 'Figuras',
  figureSword: 'Espada',
  figureBird: 'Pássaro',
  figureCrab: 'Caranguejo',
  figureRocket: 'Foguete',
  figureStar: 'Estrela',
  figureCandlestick: 'Castiçal',
  figureSquare: 'Quadrado',
  figureArch: 'Arco',
  figureMask: 'Máscara',
  figureMoth: 'Mariposa',
  figureTower: 'Torre',
  whyFigures:
    'Daqui em diante, busque o par. Vença primeiro, depois procure saltos que formem sequências.',
  whyOutliers:
    'As peças mais afastadas se isolam com facilidade. Decida primeiro como cada uma volta.',
  whyChains:
    'Peças com uma casa vazia após cada uma abrem caminho a uma sequência. Isso poupa lances.',
  whyLastJump: 'Poucos saltos caem no anel. Escolha o último e guarde duas peças para ele.',
  whyEuropean: 'Este tabuleiro tem quatro casas a mais. Elas abrem novos caminhos pelos cantos.',
  whyBlocksAgain: 'Figuras grandes também escondem blocos. Limpar um deixa um problema menor.',
  whyFirstJump: 'Aqui a maioria dos primeiros saltos perde. Olhe bem antes de saltar.',
  whyLastFigure: '24 peças e pouco espaço. Limpe as pontas enquanto elas têm vizinhas.',
};
